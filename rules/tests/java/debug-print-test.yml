id: java-debug-print
valid:
  - |
    class Solution {
        static int solve(int n) {
            return n;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return n;
        }

        public static void main(String[] args) {
            System.out.println(solve(1));
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            if (n < 0) {
                System.err.println("negative");
            }
            return n;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            System.out.println(n);
            return n;
        }
    }
