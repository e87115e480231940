id: ruby-suppression
valid:
  - |
    def solve(n)
      # Ignore the sign.
      return n
    end
  - |
    def solve(n)
      return "NOSONAR"
    end
invalid:
  - |
    def solve(n)
      return n  # rubocop:disable all
    end
