id: csharp-identical-branches
valid:
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                return 1;
            } else {
                return 2;
            }
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                step(n);
                return 1;
            } else {
                return 1;
            }
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                return 1;
            } else {
                // Otherwise.
                return 1;
            }
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                step(n);
                return 1;
            } else {
                step(n);
                return 1;
            }
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return (n > 0) ? 1 : 1;
        }
    }
