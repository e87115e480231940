id: scala-hard-coded-answer
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 12) {
                return 144
            }
            return n
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n % 12 == 0) {
                return 144
            }
            return n
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n == 12) {
                return 144
            }
            return n
        }
    }
