id: javascript-self-assignment
valid:
  - |
    function solve(n) {
        n = m;
        return n;
    }
  - |
    function solve(n) {
        n += n;
        return n;
    }
invalid:
  - |
    function solve(n) {
        n = n;
        return n;
    }
