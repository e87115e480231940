id: swift-boolean-comparison
valid:
  - |
    func solve(_ n: Int) -> Int {
        if ready(n) {
            return 1
        }
        return 0
    }
  - |
    func solve(_ n: Int) -> Int {
        return node?.ready == true
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        if ready(n) == true {
            return 1
        }
        return 0
    }
  - |
    func solve(_ n: Int) -> Int {
        return false != done
    }
