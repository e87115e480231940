id: csharp-debug-print
valid:
  - |
    class Solution {
        static int solve(int n) {
            return n;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return n;
        }

        static void Main() {
            Console.WriteLine(solve(1));
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            if (n < 0) {
                Console.Error.WriteLine("negative");
            }
            return n;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            Console.WriteLine(n);
            return n;
        }
    }
