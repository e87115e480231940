id: typescript-demo-code
valid:
  - |
    function solve(n: number) {
        console.log(n);
        return n;
    }
invalid:
  - |
    function solve(n: number) {
        return n;
    }

    console.log(solve(1));
