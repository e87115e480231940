id: go-panic
valid:
  - |
    func solve(n int) int {
        if n < 0 {
            return -1
        }
        return n
    }
invalid:
  - |
    func solve(n int) int {
        if n < 0 {
            panic("negative")
        }
        return n
    }
