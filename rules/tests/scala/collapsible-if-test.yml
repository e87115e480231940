id: scala-collapsible-if
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                if (n < 9) {
                    return 1
                } else {
                    return 2
                }
            }
            return 0
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                step(n)
                if (n < 9) {
                    return 1
                }
            }
            return 0
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                if (n < 9) {
                    return 1
                }
            }
            return 0
        }
    }
