id: javascript-assignment-in-condition
valid:
  - |
    function solve(n) {
        if (n == 1) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    function solve(n) {
        if (n = 1) {
            return 1;
        }
        return 0;
    }
