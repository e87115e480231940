id: go-debug-print
valid:
  - |
    func solve(n int) int {
        return n
    }
  - |
    func solve(n int) int {
        return n
    }

    func main() {
        fmt.Println(solve(1))
    }
invalid:
  - |
    func solve(n int) int {
        fmt.Println(n)
        return n
    }
