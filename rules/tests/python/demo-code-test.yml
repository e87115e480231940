id: python-demo-code
valid:
  - |
    def solve(n):
        print(n)
        return n
invalid:
  - |
    def solve(n):
        return n

    print(solve(1))
  - |
    def solve(n):
        return n

    if __name__ == "__main__":
        solve(1)
