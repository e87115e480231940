id: javascript-loose-equality
valid:
  - |
    function solve(n) {
        return n === 1;
    }
  - |
    function solve(n) {
        return n == null;
    }
invalid:
  - |
    function solve(n) {
        return n == 1;
    }
