id: cpp-identical-branches
valid:
  - |
    int solve(int n) {
        if (n > 0) {
            return 1;
        } else {
            return 2;
        }
    }
  - |
    int solve(int n) {
        if (n > 0) {
            step(n);
            return 1;
        } else {
            return 1;
        }
    }
invalid:
  - |
    int solve(int n) {
        if (n > 0) {
            return 1;
        } else {
            // Otherwise.
            return 1;
        }
    }
  - |
    int solve(int n) {
        if (n > 0) {
            step(n);
            return 1;
        } else {
            step(n);
            return 1;
        }
    }
  - |
    int solve(int n) {
        return (n > 0) ? 1 : 1;
    }
