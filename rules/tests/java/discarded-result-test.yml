id: java-discarded-result
valid:
  - |
    class Solution {
        static int solve(int n) {
            name = name.trim();
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            name.trim();
        }
    }
