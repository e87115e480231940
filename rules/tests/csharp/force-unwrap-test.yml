id: csharp-force-unwrap
valid:
  - |
    class Solution {
        static int solve(int n) {
            return Find(n)?.Length ?? 0;
        }
    }
invalid:
  - |
    class Solution {
        static int solve(int n) {
            return Find(n)!.Length;
        }
    }
