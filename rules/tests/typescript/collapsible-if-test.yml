id: typescript-collapsible-if
valid:
  - |
    function solve(n: number) {
        if (n > 0) {
            if (n < 9) {
                return 1;
            } else {
                return 2;
            }
        }
        return 0;
    }
  - |
    function solve(n: number) {
        if (n > 0) {
            step(n);
            if (n < 9) {
                return 1;
            }
        }
        return 0;
    }
invalid:
  - |
    function solve(n: number) {
        if (n > 0) {
            if (n < 9) {
                return 1;
            }
        }
        return 0;
    }
