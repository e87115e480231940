id: scala-unchecked-cast
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            value match { case number: Int => number }
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            value.asInstanceOf[Int]
        }
    }
