id: rust-self-assignment
valid:
  - |
    fn solve(n: i32) -> i32 {
        n = m;
        return n;
    }
  - |
    fn solve(n: i32) -> i32 {
        n += n;
        return n;
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        n = n;
        return n;
    }
