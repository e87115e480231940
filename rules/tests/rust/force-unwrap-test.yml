id: rust-force-unwrap
valid:
  - |
    fn solve(n: i32) -> i32 {
        items.first().unwrap_or(&0)
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        items.first().unwrap()
    }
