id: rust-unsafe-block
valid:
  - |
    fn solve(n: i32) -> i32 {
        items[0]
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        unsafe { *items.get_unchecked(0) }
    }
