id: cpp-collapsible-if
valid:
  - |
    int solve(int n) {
        if (n > 0) {
            if (n < 9) {
                return 1;
            } else {
                return 2;
            }
        }
        return 0;
    }
  - |
    int solve(int n) {
        if (n > 0) {
            step(n);
            if (n < 9) {
                return 1;
            }
        }
        return 0;
    }
invalid:
  - |
    int solve(int n) {
        if (n > 0) {
            if (n < 9) {
                return 1;
            }
        }
        return 0;
    }
