id: go-empty-block
valid:
  - |
    func solve(n int) int {
        if n > 0 {
            return 1
        }
        return 0
    }
invalid:
  - |
    func solve(n int) int {
        if n > 0 {
        }
        return n
    }
  - |
    func solve(n int) int {
        if n > 0 {
            // Nothing to do.
        } else {
            return 0
        }
        return n
    }
