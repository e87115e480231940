id: python-empty-block
valid:
  - |
    def solve(n):
        if n > 0:
            return 1
        return 0
invalid:
  - |
    def solve(n):
        if n > 0:
            pass
        return n
  - |
    def solve(n):
        if n > 0:
            # Nothing to do.
            pass
        else:
            return 0
        return n
