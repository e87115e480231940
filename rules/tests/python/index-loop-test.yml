id: python-index-loop
valid:
  - |
    def solve(n):
        for item in n:
            step(item)
  - |
    def solve(n):
        for i in range(len(n)):
            step(n[i], i)
  - |
    def solve(n):
        for i in range(len(n)):
            n[i] = 0
invalid:
  - |
    def solve(n):
        for i in range(len(n)):
            step(n[i])
