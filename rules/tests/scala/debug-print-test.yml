id: scala-debug-print
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            return n
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            return n
        }

        def main(args: Array[String]): Unit = {
            println(solve(1))
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            println(n)
            return n
        }
    }
