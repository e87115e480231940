id: c-abort
valid:
  - |
    int solve(int n) {
        if (n < 0) {
            return -1;
        }
        return n;
    }
invalid:
  - |
    int solve(int n) {
        if (n < 0) {
            abort();
        }
        return n;
    }
