id: scala-size-comparison
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            return items.isEmpty
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            return n % items.size == 0
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            return items.size == 0
        }
    }
