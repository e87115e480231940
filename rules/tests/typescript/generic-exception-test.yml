id: typescript-generic-exception
valid:
  - |
    function solve(n: number) {
        if (n < 0) {
            throw new RangeError("negative");
        }
        return n;
    }
invalid:
  - |
    function solve(n: number) {
        if (n < 0) {
            throw new Error("negative");
        }
        return n;
    }
