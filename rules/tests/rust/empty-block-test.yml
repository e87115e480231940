id: rust-empty-block
valid:
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
        }
        return n;
    }
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            // Nothing to do.
        } else {
            return 0;
        }
        return n;
    }
