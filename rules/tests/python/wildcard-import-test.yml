id: python-wildcard-import
valid:
  - |
    from math import sqrt
invalid:
  - |
    from math import *
