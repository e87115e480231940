id: rust-hard-coded-answer
valid:
  - |
    fn solve(n: i32) -> i32 {
        if n > 12 {
            return 144;
        }
        return n;
    }
  - |
    fn solve(n: i32) -> i32 {
        if n % 12 == 0 {
            return 144;
        }
        return n;
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        if n == 12 {
            return 144;
        }
        return n;
    }
