id: javascript-redundant-boolean
valid:
  - |
    function solve(n) {
        return n > 0;
    }
  - |
    function solve(n) {
        if (n > 0) {
            return true;
        } else {
            return check(n);
        }
    }
invalid:
  - |
    function solve(n) {
        if (n > 0) {
            return true;
        } else {
            return false;
        }
    }
  - |
    function solve(n) {
        return (n > 0) ? false : true;
    }
