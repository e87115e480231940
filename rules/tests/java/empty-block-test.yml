id: java-empty-block
valid:
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                return 1;
            }
            return 0;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
            }
            return n;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                // Nothing to do.
            } else {
                return 0;
            }
            return n;
        }
    }
