id: csharp-broad-catch
valid:
  - |
    class Solution {
        static int solve(int n) {
            try {
                Step(n);
            } catch (FormatException) {
                return -1;
            }
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            try {
                Step(n);
            } catch (Exception) {
                return -1;
            }
        }
    }
