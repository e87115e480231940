id: cpp-broad-catch
valid:
  - |
    int solve(int n) {
        try {
            step(n);
        } catch (const std::out_of_range &error) {
            return -1;
        }
    }
invalid:
  - |
    int solve(int n) {
        try {
            step(n);
        } catch (...) {
            return -1;
        }
    }
