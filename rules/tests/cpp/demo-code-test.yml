id: cpp-demo-code
valid:
  - |
    int solve(int n) {
        std::cout << n << std::endl;
        return n;
    }
invalid:
  - |
    int solve(int n) {
        return n;
    }

    int main() {
        std::cout << solve(1) << std::endl;
    }
