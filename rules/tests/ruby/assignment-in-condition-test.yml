id: ruby-assignment-in-condition
valid:
  - |
    def solve(n)
      if n == 1
        return 1
      end
      return 0
    end
invalid:
  - |
    def solve(n)
      if n = 1
        return 1
      end
      return 0
    end
