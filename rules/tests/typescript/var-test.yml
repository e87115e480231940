id: typescript-var
valid:
  - |
    function solve(n: number) {
        const total = n;
        return total;
    }
  - |
    var solve = function (n) {
        return n;
    };
invalid:
  - |
    function solve(n: number) {
        var total = n;
        return total;
    }
  - |
    function solve(n: number) {
        for (var key in n) step(key);
    }
