id: swift-demo-code
valid:
  - |
    func solve(_ n: Int) -> Int {
        print(n)
        return n
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        return n
    }

    print(solve(1))
