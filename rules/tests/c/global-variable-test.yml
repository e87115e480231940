id: c-global-variable
valid:
  - |
    const int LIMIT = 100;
  - |
    int solve(int n);
  - |
    char *name(int n);
  - |
    int solve(int n) {
        int calls = 0;
        return calls;
    }
invalid:
  - |
    int calls = 0;
  - |
    static long memo[100];
