id: typescript-discarded-result
valid:
  - |
    function solve(n: number) {
        name = name.trim();
    }
invalid:
  - |
    function solve(n: number) {
        name.trim();
    }
