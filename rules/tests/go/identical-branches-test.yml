id: go-identical-branches
valid:
  - |
    func solve(n int) int {
        if n > 0 {
            return 1
        } else {
            return 2
        }
    }
  - |
    func solve(n int) int {
        if n > 0 {
            step(n)
            return 1
        } else {
            return 1
        }
    }
invalid:
  - |
    func solve(n int) int {
        if n > 0 {
            return 1
        } else {
            // Otherwise.
            return 1
        }
    }
  - |
    func solve(n int) int {
        if n > 0 {
            step(n)
            return 1
        } else {
            step(n)
            return 1
        }
    }
