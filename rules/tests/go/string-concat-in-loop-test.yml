id: go-string-concat-in-loop
valid:
  - |
    func solve(n int) int {
        for i := 0; i < n; i++ {
            total += i
        }
    }
  - |
    func solve(n int) int {
        for i := 0; i < n; i++ {
            text := ""
            text += "a"
        }
    }
invalid:
  - |
    func solve(n int) int {
        text := ""
        for i := 0; i < n; i++ {
            text += "a"
        }
    }
