id: cpp-swallowed-exception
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
        } catch (const std::out_of_range &error) {
            // Never mind.
        }
    }
