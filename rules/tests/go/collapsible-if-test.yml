id: go-collapsible-if
valid:
  - |
    func solve(n int) int {
        if n > 0 {
            if n < 9 {
                return 1
            } else {
                return 2
            }
        }
        return 0
    }
  - |
    func solve(n int) int {
        if n > 0 {
            step(n)
            if n < 9 {
                return 1
            }
        }
        return 0
    }
invalid:
  - |
    func solve(n int) int {
        if n > 0 {
            if n < 9 {
                return 1
            }
        }
        return 0
    }
