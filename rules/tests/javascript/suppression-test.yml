id: javascript-suppression
valid:
  - |
    function solve(n) {
        // Ignore the sign.
        return n;
    }
  - |
    function solve(n) {
        return "NOSONAR";
    }
invalid:
  - |
    function solve(n) {
        return n;  // eslint-disable-line
    }
