id: scala-suppression
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            // Ignore the sign.
            return n
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            return "NOSONAR"
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            return n  // scalafix:ok
        }
    }
  - |
    @nowarn
    object Solution
