id: ruby-identical-branches
valid:
  - |
    def solve(n)
      if n > 0
        return 1
      else
        return 2
      end
    end
  - |
    def solve(n)
      if n > 0
        step(n)
        return 1
      else
        return 1
      end
    end
invalid:
  - |
    def solve(n)
      if n > 0
        return 1
      else
        # Otherwise.
        return 1
      end
    end
  - |
    def solve(n)
      if n > 0
        step(n)
        return 1
      else
        step(n)
        return 1
      end
    end
  - |
    def solve(n)
      return (n > 0) ? 1 : 1
    end
