id: rust-debug-print
valid:
  - |
    fn solve(n: i32) -> i32 {
        return n;
    }
  - |
    fn solve(n: i32) -> i32 {
        return n;
    }

    fn main() {
        println!("{}", solve(1));
    }
  - |
    fn solve(n: i32) -> i32 {
        if n < 0 {
            eprintln!("negative");
        }
        return n;
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        println!("{}", n);
        return n;
    }
