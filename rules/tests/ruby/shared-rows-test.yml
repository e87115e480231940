id: ruby-shared-rows
valid:
  - |
    def solve(n)
      Array.new(n) { Array.new(n, 0) }
    end
invalid:
  - |
    def solve(n)
      Array.new(n, Array.new(n, 0))
    end
