id: javascript-swallowed-exception
valid:
  - |
    function solve(n) {
        try {
            step(n);
        } catch (error) {
            return -1;
        }
    }
invalid:
  - |
    function solve(n) {
        try {
            step(n);
        } catch (error) {
            // Never mind.
        }
    }
