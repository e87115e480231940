id: typescript-placeholder
valid:
  - |
    function solve(n: number) {
        // Your code here
        return n * 2;
    }
  - |
    function solve(n: number) {
        return 0;
    }
invalid:
  - |
    function solve(n: number) {
        // TODO: write the solution
        return 0;
    }
  - |
    function solve(n: number) {
        throw new Error("Not implemented");
    }
