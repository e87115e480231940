id: python-boolean-comparison
valid:
  - |
    def solve(n):
        if ready(n):
            return 1
        return 0
invalid:
  - |
    def solve(n):
        if ready(n) == True:
            return 1
        return 0
  - |
    def solve(n):
        return False != done
