id: python-global-variable
valid:
  - |
    LIMIT = 100
invalid:
  - |
    def solve(n):
        global calls
        calls += 1
