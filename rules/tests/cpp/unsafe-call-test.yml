id: cpp-unsafe-call
valid:
  - |
    int solve(int n) {
        snprintf(copy, sizeof copy, "%s", name);
    }
  - |
    int solve(int n) {
        scanf("%99s", name);
    }
invalid:
  - |
    int solve(int n) {
        strcpy(copy, name);
    }
  - |
    int solve(int n) {
        gets(name);
    }
  - |
    int solve(int n) {
        scanf("%s", name);
    }
