id: ruby-eval
valid:
  - |
    def solve(n)
      Integer(n)
    end
invalid:
  - |
    def solve(n)
      eval(n)
    end
