id: typescript-debug-print
valid:
  - |
    function solve(n: number) {
        return n;
    }
  - |
    function solve(n: number) {
        return n;
    }

    console.log(solve(1));
  - |
    function solve(n: number) {
        if (n < 0) {
            console.error("negative");
        }
        return n;
    }
invalid:
  - |
    function solve(n: number) {
        console.log(n);
        return n;
    }
