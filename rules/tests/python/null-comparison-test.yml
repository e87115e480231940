id: python-null-comparison
valid:
  - |
    def solve(n):
        return n is None
invalid:
  - |
    def solve(n):
        return n == None
