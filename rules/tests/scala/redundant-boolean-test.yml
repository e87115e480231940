id: scala-redundant-boolean
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            return n > 0
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                return true
            } else {
                return check(n)
            }
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n > 0) {
                return true
            } else {
                return false
            }
        }
    }
