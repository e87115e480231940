id: go-redundant-boolean
valid:
  - |
    func solve(n int) int {
        return n > 0
    }
  - |
    func solve(n int) int {
        if n > 0 {
            return true
        } else {
            return check(n)
        }
    }
invalid:
  - |
    func solve(n int) int {
        if n > 0 {
            return true
        } else {
            return false
        }
    }
