id: go-swallowed-panic
valid:
  - |
    func solve(n int) int {
        defer func() { report(recover()) }()
        return n
    }
invalid:
  - |
    func solve(n int) int {
        defer func() { recover() }()
        return n
    }
