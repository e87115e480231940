id: python-redundant-boolean
valid:
  - |
    def solve(n):
        return n > 0
  - |
    def solve(n):
        if n > 0:
            return True
        else:
            return check(n)
invalid:
  - |
    def solve(n):
        if n > 0:
            return True
        else:
            return False
  - |
    def solve(n):
        return False if n > 0 else True
