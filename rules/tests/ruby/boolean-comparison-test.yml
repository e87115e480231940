id: ruby-boolean-comparison
valid:
  - |
    def solve(n)
      if ready(n)
        return 1
      end
      return 0
    end
invalid:
  - |
    def solve(n)
      if ready(n) == true
        return 1
      end
      return 0
    end
  - |
    def solve(n)
      return false != done
    end
