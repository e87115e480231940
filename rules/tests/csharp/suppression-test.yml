id: csharp-suppression
valid:
  - |
    class Solution {
        static int solve(int n) {
            // Ignore the sign.
            return n;
        }
    }
  - |
    class Solution {
        static int solve(int n) {
            return "NOSONAR";
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            return n;  // ReSharper disable All
        }
    }
  - |
    #pragma warning disable CS0168
    class Solution { }
