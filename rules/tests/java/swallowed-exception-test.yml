id: java-swallowed-exception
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
            } catch (NumberFormatException error) {
                // Never mind.
            }
        }
    }
