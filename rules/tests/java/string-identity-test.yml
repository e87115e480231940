id: java-string-identity
valid:
  - |
    class Solution {
        static int solve(int n) {
            return name.equals("yes");
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            return name == "yes";
        }
    }
