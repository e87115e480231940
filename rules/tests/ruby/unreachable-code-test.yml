id: ruby-unreachable-code
valid:
  - |
    def solve(n)
      if n > 0
        return n
      end
      return 0
    end
  - |
    def solve(n)
      return n
      # Done.
    end
invalid:
  - |
    def solve(n)
      return n
      step(n)
    end
  - |
    def solve(n)
      return n
      # Once more.
      return 0
    end
