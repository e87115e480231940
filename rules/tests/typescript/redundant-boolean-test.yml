id: typescript-redundant-boolean
valid:
  - |
    function solve(n: number) {
        return n > 0;
    }
  - |
    function solve(n: number) {
        if (n > 0) {
            return true;
        } else {
            return check(n);
        }
    }
invalid:
  - |
    function solve(n: number) {
        if (n > 0) {
            return true;
        } else {
            return false;
        }
    }
  - |
    function solve(n: number) {
        return (n > 0) ? false : true;
    }
