id: scala-self-assignment
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            n = m
            return n
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            n += n
            return n
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            n = n
            return n
        }
    }
