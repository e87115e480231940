id: javascript-hard-coded-answer
valid:
  - |
    function solve(n) {
        if (n > 12) {
            return 144;
        }
        return n;
    }
  - |
    function solve(n) {
        if (n % 12 == 0) {
            return 144;
        }
        return n;
    }
invalid:
  - |
    function solve(n) {
        if (n == 12) {
            return 144;
        }
        return n;
    }
