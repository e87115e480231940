id: typescript-eval
valid:
  - |
    function solve(n: number) {
        return JSON.parse(n);
    }
invalid:
  - |
    function solve(n: number) {
        return eval(n);
    }
  - |
    function solve(n: number) {
        return new Function("return " + n)();
    }
