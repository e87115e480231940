id: ruby-generic-exception
valid:
  - |
    def solve(n)
      if n < 0
        raise ArgumentError, "negative"
      end
      return n
    end
invalid:
  - |
    def solve(n)
      if n < 0
        raise "negative"
      end
      return n
    end
