id: csharp-string-concat-in-loop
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
                string text = "";
                text += "a";
            }
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            string text = "";
            for (int i = 0; i < n; i++) {
                text += "a";
            }
        }
    }
