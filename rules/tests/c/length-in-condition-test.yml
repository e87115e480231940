id: c-length-in-condition
valid:
  - |
    int solve(int n) {
        for (int i = 0; name[i]; i++) step(i);
    }
invalid:
  - |
    int solve(int n) {
        for (int i = 0; i < strlen(name); i++) step(i);
    }
