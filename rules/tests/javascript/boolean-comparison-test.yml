id: javascript-boolean-comparison
valid:
  - |
    function solve(n) {
        if (ready(n)) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    function solve(n) {
        if (ready(n) == true) {
            return 1;
        }
        return 0;
    }
  - |
    function solve(n) {
        return false != done;
    }
