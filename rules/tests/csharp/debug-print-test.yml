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
invalid:
  - |
    class Solution {
        static int solve(int n) {
            Console.WriteLine(n);
            return n;
        }
    }
