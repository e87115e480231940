id: python-eval
valid:
  - |
    def solve(n):
        return ast.literal_eval(n)
invalid:
  - |
    def solve(n):
        return eval(n)
