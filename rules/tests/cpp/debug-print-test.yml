id: cpp-debug-print
valid:
  - |
    int solve(int n) {
        return n;
    }
  - |
    int solve(int n) {
        return n;
    }

    int main() {
        std::cout << solve(1) << std::endl;
    }
  - |
    int solve(int n) {
        if (n < 0) {
            std::cerr << "negative";
        }
        return n;
    }
invalid:
  - |
    int solve(int n) {
        std::cout << n << std::endl;
        return n;
    }
