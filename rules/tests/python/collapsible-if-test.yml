id: python-collapsible-if
valid:
  - |
    def solve(n):
        if n > 0:
            if n < 9:
                return 1
            else:
                return 2
        return 0
  - |
    def solve(n):
        if n > 0:
            step(n)
            if n < 9:
                return 1
        return 0
invalid:
  - |
    def solve(n):
        if n > 0:
            if n < 9:
                return 1
        return 0
