id: javascript-var
valid:
  - |
    function solve(n) {
        const total = n;
        return total;
    }
  - |
    var solve = function (n) {
        return n;
    };
invalid:
  - |
    function solve(n) {
        var total = n;
        return total;
    }
  - |
    function solve(n) {
        for (var key in n) step(key);
    }
