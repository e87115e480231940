id: go-unreachable-code
valid:
  - |
    func solve(n int) int {
        if n > 0 {
            return n
        }
        return 0
    }
  - |
    func solve(n int) int {
        return n
        // Done.
    }
invalid:
  - |
    func solve(n int) int {
        return n
        step(n)
    }
  - |
    func solve(n int) int {
        return n
        // Once more.
        return 0
    }
