id: javascript-generic-exception
valid:
  - |
    function solve(n) {
        if (n < 0) {
            throw new RangeError("negative");
        }
        return n;
    }
invalid:
  - |
    function solve(n) {
        if (n < 0) {
            throw new Error("negative");
        }
        return n;
    }
