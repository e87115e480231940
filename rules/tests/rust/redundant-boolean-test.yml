id: rust-redundant-boolean
valid:
  - |
    fn solve(n: i32) -> i32 {
        return n > 0;
    }
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            return true;
        } else {
            return check(n);
        }
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        if n > 0 {
            return true;
        } else {
            return false;
        }
    }
