id: python-mutable-default
valid:
  - |
    def solve(n, memo=None):
        return memo
  - |
    def solve(n, steps=(1, 2)):
        return steps
invalid:
  - |
    def solve(n, memo={}):
        return memo
  - |
    def solve(n, seen: set = set()):
        return seen
