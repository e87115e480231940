id: go-ignored-error
valid:
  - |
    func solve(n int) int {
        value, err := strconv.Atoi(text)
        return check(value, err)
    }
  - |
    func solve(n int) int {
        value, _ := ages[n]
        return value
    }
invalid:
  - |
    func solve(n int) int {
        value, _ := strconv.Atoi(text)
        return value
    }
