id: ruby-empty-block
valid:
  - |
    def solve(n)
      if n > 0
        return 1
      end
      return 0
    end
invalid:
  - |
    def solve(n)
      if n > 0
      end
      return n
    end
  - |
    def solve(n)
      if n > 0
        # Nothing to do.
      else
        return 0
      end
      return n
    end
