id: rust-boolean-comparison
valid:
  - |
    fn solve(n: i32) -> i32 {
        if ready(n) {
            return 1;
        }
        return 0;
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        if ready(n) == true {
            return 1;
        }
        return 0;
    }
  - |
    fn solve(n: i32) -> i32 {
        return false != done;
    }
