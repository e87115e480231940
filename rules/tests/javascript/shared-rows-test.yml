id: javascript-shared-rows
valid:
  - |
    function solve(n) {
        return Array.from({ length: n }, () => []);
    }
  - |
    function solve(n) {
        return Array(n).fill([]).map(() => []);
    }
invalid:
  - |
    function solve(n) {
        return new Array(n).fill([]);
    }
  - |
    function solve(n) {
        return Array(n).fill(Array(n).fill(0));
    }
