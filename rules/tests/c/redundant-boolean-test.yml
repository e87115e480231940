id: c-redundant-boolean
valid:
  - |
    int solve(int n) {
        return n > 0;
    }
  - |
    int solve(int n) {
        if (n > 0) {
            return true;
        } else {
            return check(n);
        }
    }
invalid:
  - |
    int solve(int n) {
        if (n > 0) {
            return true;
        } else {
            return false;
        }
    }
  - |
    int solve(int n) {
        return (n > 0) ? false : true;
    }
