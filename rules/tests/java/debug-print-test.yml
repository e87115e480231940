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
invalid:
  - |
    class Solution {
        static int solve(int n) {
            System.out.println(n);
            return n;
        }
    }
