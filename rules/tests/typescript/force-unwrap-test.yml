id: typescript-force-unwrap
valid:
  - |
    function solve(n: number) {
        return ages.get(n) ?? 0;
    }
invalid:
  - |
    function solve(n: number) {
        return ages.get(n)!;
    }
