id: c-unchecked-allocation
valid:
  - |
    int solve(int n) {
        int *items = malloc(n * sizeof *items);
        if (!items) return -1;
    }
  - |
    int solve(int n) {
        int *items = (int *)calloc(n, 4);
        if (items == NULL) return -1;
    }
invalid:
  - |
    int solve(int n) {
        int *items = malloc(n * sizeof *items);
        items[0] = 1;
    }
