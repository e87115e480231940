id: python-swallowed-exception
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
        except ValueError:
            # Never mind.
            pass
