id: scala-placeholder
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            // Your code here
            return n * 2
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            return 0
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            // TODO: write the solution
            return 0
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            ???
        }
    }
