id: csharp-demo-code
valid:
  - |
    class Solution {
        static int solve(int n) {
            Console.WriteLine(n);
            return n;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            return n;
        }

        static void Main() {
            Console.WriteLine(solve(1));
        }
    }
