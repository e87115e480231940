id: python-debug-print
valid:
  - |
    def solve(n):
        return n
  - |
    def solve(n):
        return n

    print(solve(1))
invalid:
  - |
    def solve(n):
        print(n)
        return n
