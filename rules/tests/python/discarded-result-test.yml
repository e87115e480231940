id: python-discarded-result
valid:
  - |
    def solve(n):
        n.sort()
        return n
invalid:
  - |
    def solve(n):
        n.strip()
        return n
  - |
    def solve(n):
        sorted(n)
        return n
