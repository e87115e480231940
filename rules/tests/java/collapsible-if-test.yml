id: java-collapsible-if
valid:
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                if (n < 9) {
                    return 1;
                } else {
                    return 2;
                }
            }
            return 0;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                step(n);
                if (n < 9) {
                    return 1;
                }
            }
            return 0;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                if (n < 9) {
                    return 1;
                }
            }
            return 0;
        }
    }
