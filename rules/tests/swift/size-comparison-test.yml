id: swift-size-comparison
valid:
  - |
    func solve(_ n: Int) -> Int {
        return items.isEmpty
    }
  - |
    func solve(_ n: Int) -> Int {
        return n % items.count == 0
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        return items.count == 0
    }
