id: python-self-assignment
valid:
  - |
    def solve(n):
        n = m
        return n
  - |
    def solve(n):
        n += n
        return n
invalid:
  - |
    def solve(n):
        n = n
        return n
