id: c-demo-code
valid:
  - |
    int solve(int n) {
        printf("%d", n);
        return n;
    }
invalid:
  - |
    int solve(int n) {
        return n;
    }

    int main(void) {
        printf("%d", solve(1));
    }
