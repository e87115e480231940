id: typescript-self-assignment
valid:
  - |
    function solve(n: number) {
        n = m;
        return n;
    }
  - |
    function solve(n: number) {
        n += n;
        return n;
    }
invalid:
  - |
    function solve(n: number) {
        n = n;
        return n;
    }
