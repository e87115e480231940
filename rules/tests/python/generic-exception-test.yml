id: python-generic-exception
valid:
  - |
    def solve(n):
        if n < 0:
            raise ValueError("negative")
        return n
invalid:
  - |
    def solve(n):
        if n < 0:
            raise Exception("negative")
        return n
