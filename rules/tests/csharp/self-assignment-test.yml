id: csharp-self-assignment
valid:
  - |
    class Solution {
        static int solve(int n) {
            n = m;
            return n;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            n += n;
            return n;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            n = n;
            return n;
        }
    }
