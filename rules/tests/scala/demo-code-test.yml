id: scala-demo-code
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            println(n)
            return n
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            return n
        }

        def main(args: Array[String]): Unit = {
            println(solve(1))
        }
    }
