id: ruby-broad-catch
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
      rescue Exception
        return -1
      end
    end
