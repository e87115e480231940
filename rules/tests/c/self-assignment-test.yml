id: c-self-assignment
valid:
  - |
    int solve(int n) {
        n = m;
        return n;
    }
  - |
    int solve(int n) {
        n += n;
        return n;
    }
invalid:
  - |
    int solve(int n) {
        n = n;
        return n;
    }
