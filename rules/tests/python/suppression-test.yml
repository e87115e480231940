id: python-suppression
valid:
  - |
    def solve(n):
        # Ignore the sign.
        return n
  - |
    def solve(n):
        return "NOSONAR"
invalid:
  - |
    def solve(n):
        return n  # noqa: E501
