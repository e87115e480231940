id: swift-redundant-boolean
valid:
  - |
    func solve(_ n: Int) -> Int {
        return n > 0
    }
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            return true
        } else {
            return check(n)
        }
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        if n > 0 {
            return true
        } else {
            return false
        }
    }
  - |
    func solve(_ n: Int) -> Int {
        return (n > 0) ? false : true
    }
