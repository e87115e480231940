id: swift-identical-branches
valid:
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            return 1
        } else {
            return 2
        }
    }
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            step(n)
            return 1
        } else {
            return 1
        }
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            return 1
        } else {
            // Otherwise.
            return 1
        }
    }
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            step(n)
            return 1
        } else {
            step(n)
            return 1
        }
    }
  - |
    func solve(_ n: Int) -> Int {
        return (n > 0) ? 1 : 1
    }
