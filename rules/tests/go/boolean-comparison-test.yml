id: go-boolean-comparison
valid:
  - |
    func solve(n int) int {
        if ready(n) {
            return 1
        }
        return 0
    }
invalid:
  - |
    func solve(n int) int {
        if ready(n) == true {
            return 1
        }
        return 0
    }
  - |
    func solve(n int) int {
        return false != done
    }
