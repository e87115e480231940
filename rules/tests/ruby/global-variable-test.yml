id: ruby-global-variable
valid:
  - |
    LIMIT = 100
  - |
    def solve(n)
      @calls = 0
    end
invalid:
  - |
    $calls = 0
  - |
    def solve(n)
      $calls += 1
    end
