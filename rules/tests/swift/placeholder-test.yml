id: swift-placeholder
valid:
  - |
    func solve(_ n: Int) -> Int {
        // Your code here
        return n * 2
    }
  - |
    func solve(_ n: Int) -> Int {
        return 0
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        // TODO: write the solution
        return 0
    }
  - |
    func solve(_ n: Int) -> Int {
        fatalError("Not implemented")
    }
