id: scala-empty-block
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                return 1
            }
            return 0
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
            }
            return n
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                // Nothing to do.
            } else {
                return 0
            }
            return n
        }
    }
