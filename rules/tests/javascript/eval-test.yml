id: javascript-eval
valid:
  - |
    function solve(n) {
        return JSON.parse(n);
    }
invalid:
  - |
    function solve(n) {
        return eval(n);
    }
  - |
    function solve(n) {
        return new Function("return " + n)();
    }
