id: rust-panic
valid:
  - |
    fn solve(n: i32) -> i32 {
        if n < 0 {
            return -1;
        }
        return n;
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        if n < 0 {
            panic!("negative");
        }
        return n;
    }
