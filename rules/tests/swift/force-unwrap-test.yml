id: swift-force-unwrap
valid:
  - |
    func solve(_ n: Int) -> Int {
        return items.first ?? 0
    }
  - |
    func solve(_ n: Int) -> Int {
        return !done
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        return items.first!
    }
  - |
    func solve(_ n: Int) -> Int {
        return try! step(n)
    }
  - |
    func solve(_ n: Int) -> Int {
        return value as! Int
    }
