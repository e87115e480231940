id: ruby-rescue-modifier
valid:
  - |
    def solve(n)
      value = Integer(n, exception: false)
    end
invalid:
  - |
    def solve(n)
      value = Integer(n) rescue nil
    end
