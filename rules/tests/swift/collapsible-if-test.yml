id: swift-collapsible-if
valid:
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            if n < 9 {
                return 1
            } else {
                return 2
            }
        }
        return 0
    }
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            step(n)
            if n < 9 {
                return 1
            }
        }
        return 0
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            if n < 9 {
                return 1
            }
        }
        return 0
    }
