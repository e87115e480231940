id: rust-size-comparison
valid:
  - |
    fn solve(n: i32) -> i32 {
        return items.is_empty();
    }
  - |
    fn solve(n: i32) -> i32 {
        return n % items.len() == 0;
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        return items.len() == 0;
    }
