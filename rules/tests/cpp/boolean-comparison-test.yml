id: cpp-boolean-comparison
valid:
  - |
    int solve(int n) {
        if (ready(n)) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    int solve(int n) {
        if (ready(n) == true) {
            return 1;
        }
        return 0;
    }
  - |
    int solve(int n) {
        return false != done;
    }
