id: java-generic-exception
valid:
  - |
    class Solution {
        static int solve(int n) {
            if (n < 0) {
                throw new IllegalArgumentException("negative");
            }
            return n;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            if (n < 0) {
                throw new RuntimeException("negative");
            }
            return n;
        }
    }
