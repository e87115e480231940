id: cpp-placeholder
valid:
  - |
    int solve(int n) {
        // Your code here
        return n * 2;
    }
  - |
    int solve(int n) {
        return 0;
    }
invalid:
  - |
    int solve(int n) {
        // TODO: write the solution
        return 0;
    }
  - |
    int solve(int n) {
        throw std::logic_error("not implemented");
    }
