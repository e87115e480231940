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
  - |
    function solve(n) {
        if (n < 0) {
            console.error("negative");
        }
        return n;
    }
invalid:
  - |
    function solve(n) {
        console.log(n);
        return n;
    }
