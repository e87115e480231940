id: csharp-goto
valid:
  - |
    class Solution {
        static int solve(int n) {
            if (n < 0) {
                return 0;
            }
            return n;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            if (n < 0) {
                goto done;
            }
            done:
            return n;
        }
    }
