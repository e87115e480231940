id: javascript-placeholder
valid:
  - |
    function solve(n) {
        // Your code here
        return n * 2;
    }
  - |
    function solve(n) {
        return 0;
    }
invalid:
  - |
    function solve(n) {
        // TODO: write the solution
        return 0;
    }
  - |
    function solve(n) {
        throw new Error("Not implemented");
    }
