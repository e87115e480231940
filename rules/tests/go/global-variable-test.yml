id: go-global-variable
valid:
  - |
    const limit = 100
  - |
    var names = []string{"a", "b"}
  - |
    func solve(n int) int {
        var calls int
        return calls
    }
invalid:
  - |
    var memo [100]int
  - |
    var calls = 0

    func solve(n int) int {
        calls++
        return calls
    }
