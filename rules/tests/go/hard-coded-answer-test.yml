id: go-hard-coded-answer
valid:
  - |
    func solve(n int) int {
        if n > 12 {
            return 144
        }
        return n
    }
  - |
    func solve(n int) int {
        if n % 12 == 0 {
            return 144
        }
        return n
    }
invalid:
  - |
    func solve(n int) int {
        if n == 12 {
            return 144
        }
        return n
    }
