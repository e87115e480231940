id: java-global-variable
valid:
  - |
    class Solution {
        static final int LIMIT = 100;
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
