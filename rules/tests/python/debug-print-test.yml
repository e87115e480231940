id: python-debug-print
valid:
  - |
    def solve(n):
        return n
  - |
    def solve(n):
        return n

    print(solve(1))
  - |
    def solve(n):
        if n < 0:
            print("negative", file=sys.stderr)
        return n
invalid:
  - |
    def solve(n):
        print(n)
        return n
