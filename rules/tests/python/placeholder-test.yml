id: python-placeholder
valid:
  - |
    def solve(n):
        # Your code here
        return n * 2
  - |
    def solve(n):
        return 0
  - |
    class Empty:
        def __init__(self):
            pass
invalid:
  - |
    def solve(n):
        # TODO: write the solution
        return 0
  - |
    def solve(n):
        raise NotImplementedError
  - |
    def solve(n):
        """Double n."""
        pass
  - |
    def solve(n):
        ...
