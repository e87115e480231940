id: csharp-discarded-result
valid:
  - |
    class Solution {
        static int solve(int n) {
            name = name.Trim();
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            name.Trim();
        }
    }
