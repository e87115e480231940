id: ruby-placeholder
valid:
  - |
    def solve(n)
      # Your code here
      return n * 2
    end
  - |
    def solve(n)
      return 0
    end
invalid:
  - |
    def solve(n)
      # TODO: write the solution
      return 0
    end
  - |
    def solve(n)
      raise NotImplementedError
    end
