id: go-placeholder
valid:
  - |
    func solve(n int) int {
        // Your code here
        return n * 2
    }
  - |
    func solve(n int) int {
        return 0
    }
invalid:
  - |
    func solve(n int) int {
        // TODO: write the solution
        return 0
    }
  - |
    func solve(n int) int {
        panic("not implemented")
    }
