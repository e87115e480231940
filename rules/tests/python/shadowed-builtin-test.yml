id: python-shadowed-builtin
valid:
  - |
    def solve(n):
        total = sum(n)
        return total
  - |
    input = sys.stdin.readline
invalid:
  - |
    def solve(n):
        sum = 0
        return sum
