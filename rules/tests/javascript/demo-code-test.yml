id: javascript-demo-code
valid:
  - |
    function solve(n) {
        console.log(n);
        return n;
    }
invalid:
  - |
    function solve(n) {
        return n;
    }

    console.log(solve(1));
