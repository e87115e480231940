id: csharp-redundant-boolean
valid:
  - |
    class Solution {
        static int solve(int n) {
            return n > 0;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                return true;
            } else {
                return check(n);
            }
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            if (n > 0) {
                return true;
            } else {
                return false;
            }
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return (n > 0) ? false : true;
        }
    }
