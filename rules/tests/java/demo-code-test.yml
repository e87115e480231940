id: java-demo-code
valid:
  - |
    class Solution {
        static int solve(int n) {
            System.out.println(n);
            return n;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            return n;
        }

        public static void main(String[] args) {
            System.out.println(solve(1));
        }
    }
