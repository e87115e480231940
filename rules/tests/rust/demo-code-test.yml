id: rust-demo-code
valid:
  - |
    fn solve(n: i32) -> i32 {
        println!("{}", n);
        return n;
    }
invalid:
  - |
    fn solve(n: i32) -> i32 {
        return n;
    }

    fn main() {
        println!("{}", solve(1));
    }
