id: ruby-collapsible-if
valid:
  - |
    def solve(n)
      if n > 0
        if n < 9
          return 1
        else
          return 2
        end
      end
      return 0
    end
  - |
    def solve(n)
      if n > 0
        step(n)
        if n < 9
          return 1
        end
      end
      return 0
    end
invalid:
  - |
    def solve(n)
      if n > 0
        if n < 9
          return 1
        end
      end
      return 0
    end
