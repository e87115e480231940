id: typescript-suppression
valid:
  - |
    function solve(n: number) {
        // Ignore the sign.
        return n;
    }
  - |
    function solve(n: number) {
        return "NOSONAR";
    }
invalid:
  - |
    function solve(n: number) {
        return n;  // eslint-disable-line
    }
