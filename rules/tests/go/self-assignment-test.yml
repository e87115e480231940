id: go-self-assignment
valid:
  - |
    func solve(n int) int {
        n = m
        return n
    }
  - |
    func solve(n int) int {
        n += n
        return n
    }
invalid:
  - |
    func solve(n int) int {
        n = n
        return n
    }
