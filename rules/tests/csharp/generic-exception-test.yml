id: csharp-generic-exception
valid:
  - |
    class Solution {
        static int solve(int n) {
            if (n < 0) {
                throw new ArgumentException("negative");
            }
            return n;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            if (n < 0) {
                throw new Exception("negative");
            }
            return n;
        }
    }
