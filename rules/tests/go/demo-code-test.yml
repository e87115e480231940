id: go-demo-code
valid:
  - |
    func solve(n int) int {
        fmt.Println(n)
        return n
    }
invalid:
  - |
    func solve(n int) int {
        return n
    }

    func main() {
        fmt.Println(solve(1))
    }
