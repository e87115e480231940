id: cpp-unreachable-code
valid:
  - |
    int solve(int n) {
        if (n > 0) {
            return n;
        }
        return 0;
    }
  - |
    int solve(int n) {
        return n;
        // Done.
    }
invalid:
  - |
    int solve(int n) {
        return n;
        step(n);
    }
  - |
    int solve(int n) {
        return n;
        // Once more.
        return 0;
    }
