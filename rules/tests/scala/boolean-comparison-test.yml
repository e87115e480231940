id: scala-boolean-comparison
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (ready(n)) {
                return 1
            }
            return 0
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (ready(n) == true) {
                return 1
            }
            return 0
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            return false != done
        }
    }
