id: rust-suppression
valid:
  - |
    fn solve(n: i32) -> i32 {
        // Ignore the sign.
        return n;
    }
  - |
    fn solve(n: i32) -> i32 {
        return "NOSONAR";
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        return n;  // ast-grep-ignore
    }
  - |
    #[allow(unused)]
    fn solve() {}
