id: scala-global-variable
valid:
  - |
    object Solution {
        val limit = 100
    }
  - |
    class Counter {
        var calls = 0
    }
invalid:
  - |
    object Solution {
        var calls = 0
    }
