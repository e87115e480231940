id: java-broad-catch
valid:
  - |
    class Solution {
        static int solve(int n) {
            try {
                step(n);
            } catch (NumberFormatException error) {
                return -1;
            }
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            try {
                step(n);
            } catch (Exception error) {
                return -1;
            }
        }
    }
