id: ruby-size-comparison
valid:
  - |
    def solve(n)
      return items.empty?
    end
  - |
    def solve(n)
      return n % items.size == 0
    end
invalid:
  - |
    def solve(n)
      return items.size == 0
    end
