id: ruby-swallowed-exception
valid:
  - |
    def solve(n)
      begin
        step(n)
      rescue ArgumentError
        return -1
      end
    end
invalid:
  - |
    def solve(n)
      begin
        step(n)
      rescue ArgumentError
        # Never mind.
      end
    end
