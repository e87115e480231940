id: swift-debug-print
valid:
  - |
    func solve(_ n: Int) -> Int {
        return n
    }
  - |
    func solve(_ n: Int) -> Int {
        return n
    }

    print(solve(1))
invalid:
  - |
    func solve(_ n: Int) -> Int {
        print(n)
        return n
    }
