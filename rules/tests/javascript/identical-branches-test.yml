id: javascript-identical-branches
valid:
  - |
    function solve(n) {
        if (n > 0) {
            return 1;
        } else {
            return 2;
        }
    }
  - |
    function solve(n) {
        if (n > 0) {
            step(n);
            return 1;
        } else {
            return 1;
        }
    }
invalid:
  - |
    function solve(n) {
        if (n > 0) {
            return 1;
        } else {
            // Otherwise.
            return 1;
        }
    }
  - |
    function solve(n) {
        if (n > 0) {
            step(n);
            return 1;
        } else {
            step(n);
            return 1;
        }
    }
  - |
    function solve(n) {
        return (n > 0) ? 1 : 1;
    }
