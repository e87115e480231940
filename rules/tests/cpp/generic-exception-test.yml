id: cpp-generic-exception
valid:
  - |
    int solve(int n) {
        if (n < 0) {
            throw std::invalid_argument("negative");
        }
        return n;
    }
invalid:
  - |
    int solve(int n) {
        if (n < 0) {
            throw std::runtime_error("negative");
        }
        return n;
    }
