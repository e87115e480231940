id: c-assignment-in-condition
valid:
  - |
    int solve(int n) {
        if (n == 1) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    int solve(int n) {
        if (n = 1) {
            return 1;
        }
        return 0;
    }
