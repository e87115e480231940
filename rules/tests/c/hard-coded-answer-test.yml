id: c-hard-coded-answer
valid:
  - |
    int solve(int n) {
        if (n > 12) {
            return 144;
        }
        return n;
    }
  - |
    int solve(int n) {
        if (n % 12 == 0) {
            return 144;
        }
        return n;
    }
invalid:
  - |
    int solve(int n) {
        if (n == 12) {
            return 144;
        }
        return n;
    }
