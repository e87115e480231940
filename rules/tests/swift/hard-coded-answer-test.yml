id: swift-hard-coded-answer
valid:
  - |
    func solve(_ n: Int) -> Int {
        if n > 12 {
            return 144
        }
        return n
    }
  - |
    func solve(_ n: Int) -> Int {
        if n % 12 == 0 {
            return 144
        }
        return n
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        if n == 12 {
            return 144
        }
        return n
    }
