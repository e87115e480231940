id: javascript-discarded-result
valid:
  - |
    function solve(n) {
        name = name.trim();
    }
invalid:
  - |
    function solve(n) {
        name.trim();
    }
