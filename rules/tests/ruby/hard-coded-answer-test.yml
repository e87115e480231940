id: ruby-hard-coded-answer
valid:
  - |
    def solve(n)
      if n > 12
        return 144
      end
      return n
    end
  - |
    def solve(n)
      if n % 12 == 0
        return 144
      end
      return n
    end
invalid:
  - |
    def solve(n)
      if n == 12
        return 144
      end
      return n
    end
