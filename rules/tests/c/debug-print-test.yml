id: c-debug-print
valid:
  - |
    int solve(int n) {
        return n;
    }
  - |
    int solve(int n) {
        return n;
    }

    int main(void) {
        printf("%d", solve(1));
    }
invalid:
  - |
    int solve(int n) {
        printf("%d", n);
        return n;
    }
