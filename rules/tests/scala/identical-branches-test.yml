id: scala-identical-branches
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                return 1
            } else {
                return 2
            }
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                step(n)
                return 1
            } else {
                return 1
            }
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                return 1
            } else {
                // Otherwise.
                return 1
            }
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                step(n)
                return 1
            } else {
                step(n)
                return 1
            }
        }
    }
