id: rust-identical-branches
valid:
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            return 1;
        } else {
            return 2;
        }
    }
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            step(n);
            return 1;
        } else {
            return 1;
        }
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            return 1;
        } else {
            // Otherwise.
            return 1;
        }
    }
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            step(n);
            return 1;
        } else {
            step(n);
            return 1;
        }
    }
