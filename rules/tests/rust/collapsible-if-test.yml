id: rust-collapsible-if
valid:
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            if n < 9 {
                return 1;
            } else {
                return 2;
            }
        }
        return 0;
    }
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            step(n);
            if n < 9 {
                return 1;
            }
        }
        return 0;
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            if n < 9 {
                return 1;
            }
        }
        return 0;
    }
