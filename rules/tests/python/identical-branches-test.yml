id: python-identical-branches
valid:
  - |
    def solve(n):
        if n > 0:
            return 1
        else:
            return 2
  - |
    def solve(n):
        if n > 0:
            step(n)
            return 1
        else:
            return 1
invalid:
  - |
    def solve(n):
        if n > 0:
            return 1
        else:
            # Otherwise.
            return 1
  - |
    def solve(n):
        if n > 0:
            step(n)
            return 1
        else:
            step(n)
            return 1
  - |
    def solve(n):
        return 1 if n > 0 else 1
