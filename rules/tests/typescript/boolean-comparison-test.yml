id: typescript-boolean-comparison
valid:
  - |
    function solve(n: number) {
        if (ready(n)) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    function solve(n: number) {
        if (ready(n) == true) {
            return 1;
        }
        return 0;
    }
  - |
    function solve(n: number) {
        return false != done;
    }
