id: csharp-swallowed-exception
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
            } catch (FormatException) {
                // Never mind.
            }
        }
    }
