id: java-string-concat-in-loop
valid:
  - |
    class Solution {
        static int solve(int n) {
            for (int i = 0; i < n; i++) {
                total += i;
            }
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            for (int i = 0; i < n; i++) {
                String text = "";
                text += "a";
            }
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            String text = "";
            for (int i = 0; i < n; i++) {
                text += "a";
            }
        }
    }
