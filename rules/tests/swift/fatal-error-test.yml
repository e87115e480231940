id: swift-fatal-error
valid:
  - |
    func solve(_ n: Int) -> Int {
        if n < 0 {
            throw InputError.negative
        }
        return n
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        if n < 0 {
            fatalError("negative")
        }
        return n
    }
