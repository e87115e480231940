id: java-hard-coded-answer
valid:
  - |
    class Solution {
        static int solve(int n) {
            if (n > 12) {
                return 144;
            }
            return n;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            if (n % 12 == 0) {
                return 144;
            }
            return n;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            if (n == 12) {
                return 144;
            }
            return n;
        }
    }
