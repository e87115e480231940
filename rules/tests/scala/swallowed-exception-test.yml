id: scala-swallowed-exception
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            try {
                step(n)
            } catch {
              case _: NumberFormatException =>
                return -1
            }
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            try {
                step(n)
            } catch {
              case _: NumberFormatException =>
                // Never mind.
            }
        }
    }
