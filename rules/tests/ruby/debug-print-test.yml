id: ruby-debug-print
valid:
  - |
    def solve(n)
      return n
    end
  - |
    def solve(n)
      return n
    end

    puts solve(1)
invalid:
  - |
    def solve(n)
      puts n
      return n
    end
