id: java-boolean-comparison
valid:
  - |
    class Solution {
        static int solve(int n) {
            if (ready(n)) {
                return 1;
            }
            return 0;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            if (ready(n) == true) {
                return 1;
            }
            return 0;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return false != done;
        }
    }
