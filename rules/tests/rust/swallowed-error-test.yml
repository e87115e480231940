id: rust-swallowed-error
valid:
  - |
    fn solve(n: i32) -> i32 {
        match step(n) {
            Ok(value) => keep(value),
            Err(error) => report(error),
        }
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        match step(n) {
            Ok(value) => keep(value),
            Err(_) => {}
        }
    }
