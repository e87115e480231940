id: java-size-comparison
valid:
  - |
    class Solution {
        static int solve(int n) {
            return items.isEmpty();
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return n % items.size() == 0;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            return items.size() == 0;
        }
    }
