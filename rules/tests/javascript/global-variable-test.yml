id: javascript-global-variable
valid:
  - |
    const limit = 100;
  - |
    let calls = 0;

    function solve(n) {
        let calls = 0;
        calls++;
        return calls;
    }
invalid:
  - |
    let calls = 0;

    function solve(n) {
        calls += 1;
        return calls;
    }
