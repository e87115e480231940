id: scala-var
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            val total = n
            total
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            var total = n
            total
        }
    }
