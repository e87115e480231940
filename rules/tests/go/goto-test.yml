id: go-goto
valid:
  - |
    func solve(n int) int {
        if n < 0 {
            return 0
        }
        return n
    }
invalid:
  - |
    func solve(n int) int {
        if n < 0 {
            goto done
        }
        done:
        return n
    }
