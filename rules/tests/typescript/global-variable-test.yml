id: typescript-global-variable
valid:
  - |
    const limit = 100;
  - |
    let calls = 0;

    function solve(n: number) {
        let calls = 0;
        calls++;
        return calls;
    }
invalid:
  - |
    let calls = 0;

    function solve(n: number) {
        calls += 1;
        return calls;
    }
