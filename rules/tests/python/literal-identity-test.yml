id: python-literal-identity
valid:
  - |
    def solve(n):
        return n == "yes"
  - |
    def solve(n):
        return n is None
invalid:
  - |
    def solve(n):
        return n is "yes"
  - |
    def solve(n):
        return n is not 1000
