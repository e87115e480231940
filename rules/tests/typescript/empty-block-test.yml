id: typescript-empty-block
valid:
  - |
    function solve(n: number) {
        if (n > 0) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    function solve(n: number) {
        if (n > 0) {
        }
        return n;
    }
  - |
    function solve(n: number) {
        if (n > 0) {
            // Nothing to do.
        } else {
            return 0;
        }
        return n;
    }
