id: python-hard-coded-answer
valid:
  - |
    def solve(n):
        if n > 12:
            return 144
        return n
  - |
    def solve(n):
        if n % 12 == 0:
            return 144
        return n
invalid:
  - |
    def solve(n):
        if n == 12:
            return 144
        return n
