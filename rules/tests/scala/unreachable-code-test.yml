id: scala-unreachable-code
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                return n
            }
            return 0
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            return n
            // Done.
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            return n
            step(n)
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            return n
            // Once more.
            return 0
        }
    }
