id: typescript-loose-equality
valid:
  - |
    function solve(n: number) {
        return n === 1;
    }
  - |
    function solve(n: number) {
        return n == null;
    }
invalid:
  - |
    function solve(n: number) {
        return n == 1;
    }
