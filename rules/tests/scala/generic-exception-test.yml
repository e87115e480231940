id: scala-generic-exception
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n < 0) {
                throw new IllegalArgumentException("negative")
            }
            return n
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (n < 0) {
                throw new Exception("negative")
            }
            return n
        }
    }
