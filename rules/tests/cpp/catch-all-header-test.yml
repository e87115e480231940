id: cpp-catch-all-header
valid:
  - |
    #include <vector>
invalid:
  - |
    #include <bits/stdc++.h>
