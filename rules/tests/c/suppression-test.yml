id: c-suppression
valid:
  - |
    int solve(int n) {
        // Ignore the sign.
        return n;
    }
  - |
    int solve(int n) {
        return "NOSONAR";
    }
invalid:
  - |
    int solve(int n) {
        return n;  // NOLINT
    }
  - |
    #pragma GCC diagnostic ignored "-Wall"
    int n;
