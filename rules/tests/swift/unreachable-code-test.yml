id: swift-unreachable-code
valid:
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            return n
        }
        return 0
    }
  - |
    func solve(_ n: Int) -> Int {
        return n
        // Done.
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        return n
        step(n)
    }
  - |
    func solve(_ n: Int) -> Int {
        return n
        // Once more.
        return 0
    }
