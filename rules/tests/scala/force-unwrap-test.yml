id: scala-force-unwrap
valid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            ages.get(n).getOrElse(0)
        }
    }
  - |
    object Solution {
        def solve(n: Int): Int = {
            if (age.isDefined) age.get else 0
        }
    }
invalid:
  - |
    object Solution {
        def solve(n: Int): Int = {
            items.find(_ > n).get
        }
    }
