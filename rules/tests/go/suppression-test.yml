id: go-suppression
valid:
  - |
    func solve(n int) int {
        // Ignore the sign.
        return n
    }
  - |
    func solve(n int) int {
        return "NOSONAR"
    }
invalid:
  - |
    func solve(n int) int {
        return n  // nolint:errcheck
    }
