id: rust-placeholder
valid:
  - |
    fn solve(n: i32) -> i32 {
        // Your code here
        return n * 2;
    }
  - |
    fn solve(n: i32) -> i32 {
        return 0;
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        // TODO: write the solution
        return 0;
    }
  - |
    fn solve(n: i32) -> i32 {
        todo!();
    }
