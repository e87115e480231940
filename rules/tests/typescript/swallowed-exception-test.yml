id: typescript-swallowed-exception
valid:
  - |
    function solve(n: number) {
        try {
            step(n);
        } catch (error) {
            return -1;
        }
    }
invalid:
  - |
    function solve(n: number) {
        try {
            step(n);
        } catch (error) {
            // Never mind.
        }
    }
