id: python-shared-rows
valid:
  - |
    def solve(n):
        return [[0] * n for _ in range(n)]
invalid:
  - |
    def solve(n):
        return [[0] * n] * n
  - |
    def solve(n):
        return [[]] * n
