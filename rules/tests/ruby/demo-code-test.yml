id: ruby-demo-code
valid:
  - |
    def solve(n)
      puts n
      return n
    end
invalid:
  - |
    def solve(n)
      return n
    end

    puts solve(1)
