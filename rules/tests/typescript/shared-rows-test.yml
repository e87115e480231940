id: typescript-shared-rows
valid:
  - |
    function solve(n: number) {
        return Array.from({ length: n }, () => []);
    }
  - |
    function solve(n: number) {
        return Array(n).fill([]).map(() => []);
    }
invalid:
  - |
    function solve(n: number) {
        return new Array(n).fill([]);
    }
  - |
    function solve(n: number) {
        return Array(n).fill(Array(n).fill(0));
    }
