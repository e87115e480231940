id: cpp-size-comparison
valid:
  - |
    int solve(int n) {
        return items.empty();
    }
  - |
    int solve(int n) {
        return n % items.size() == 0;
    }
invalid:
  - |
    int solve(int n) {
        return items.size() == 0;
    }
