id: csharp-placeholder
valid:
  - |
    class Solution {
        static int solve(int n) {
            // Your code here
            return n * 2;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return 0;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            // TODO: write the solution
            return 0;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            throw new NotImplementedException();
        }
    }
