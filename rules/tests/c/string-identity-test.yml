id: c-string-identity
valid:
  - |
    int solve(int n) {
        return strcmp(name, "yes") == 0;
    }
invalid:
  - |
    int solve(int n) {
        return name == "yes";
    }
