id: c-empty-block
valid:
  - |
    int solve(int n) {
        if (n > 0) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    int solve(int n) {
        if (n > 0) {
        }
        return n;
    }
  - |
    int solve(int n) {
        if (n > 0) {
            // Nothing to do.
        } else {
            return 0;
        }
        return n;
    }
