id: typescript-assignment-in-condition
valid:
  - |
    function solve(n: number) {
        if (n == 1) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    function solve(n: number) {
        if (n = 1) {
            return 1;
        }
        return 0;
    }
