id: rust-unreachable-code
valid:
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            return n;
        }
        return 0;
    }
  - |
    fn solve(n: i32) -> i32 {
        return n;
        // Done.
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        return n;
        step(n);
    }
  - |
    fn solve(n: i32) -> i32 {
        return n;
        // Once more.
        return 0;
    }
