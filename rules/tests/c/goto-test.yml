id: c-goto
valid:
  - |
    int solve(int n) {
        if (n < 0) {
            return 0;
        }
        return n;
    }
invalid:
  - |
    int solve(int n) {
        if (n < 0) {
            goto done;
        }
        done:
        return n;
    }
