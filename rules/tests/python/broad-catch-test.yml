id: python-broad-catch
valid:
  - |
    def solve(n):
        try:
            step(n)
        except ValueError:
            return -1
invalid:
  - |
    def solve(n):
        try:
            step(n)
        except Exception:
            return -1
