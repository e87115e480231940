id: javascript-debug-print
valid:
  - |
    function solve(n) {
        return n;
    }
  - |
    function solve(n) {
        return n;
    }

    console.log(solve(1));
invalid:
  - |
    function solve(n) {
        console.log(n);
        return n;
    }
