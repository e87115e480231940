id: csharp-global-variable
valid:
  - |
    class Solution {
        static readonly int Limit = 100;
    }
  - |
    class Solution {
        private int calls;
    }
invalid:
  - |
    class Solution {
        static int calls = 0;
    }
