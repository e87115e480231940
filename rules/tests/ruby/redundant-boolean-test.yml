id: ruby-redundant-boolean
valid:
  - |
    def solve(n)
      return n > 0
    end
  - |
    def solve(n)
      if n > 0
        return true
      else
        return check(n)
      end
    end
invalid:
  - |
    def solve(n)
      if n > 0
        return true
      else
        return false
      end
    end
  - |
    def solve(n)
      return (n > 0) ? false : true
    end
