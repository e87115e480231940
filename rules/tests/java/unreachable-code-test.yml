id: java-unreachable-code
valid:
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                return n;
            }
            return 0;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return n;
            // Done.
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            return n;
            step(n);
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return n;
            // Once more.
            return 0;
        }
    }
