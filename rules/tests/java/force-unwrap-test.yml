id: java-force-unwrap
valid:
  - |
    class Solution {
        static int solve(int n) {
            return items.stream().findFirst().orElse(0);
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return items.get(0);
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            return items.stream().findFirst().get();
        }
    }
