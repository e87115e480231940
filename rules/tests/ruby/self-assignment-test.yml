id: ruby-self-assignment
valid:
  - |
    def solve(n)
      n = m
      return n
    end
  - |
    def solve(n)
      n += n
      return n
    end
invalid:
  - |
    def solve(n)
      n = n
      return n
    end
