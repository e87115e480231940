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
  - |
    int solve(int n) {
        if (n < 0) {
            fprintf(stderr, "negative");
        }
        return n;
    }
invalid:
  - |
    int solve(int n) {
        printf("%d", n);
        return n;
    }
