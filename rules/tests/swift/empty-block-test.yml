id: swift-empty-block
valid:
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            return 1
        }
        return 0
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
        }
        return n
    }
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            // Nothing to do.
        } else {
            return 0
        }
        return n
    }
