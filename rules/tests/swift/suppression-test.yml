id: swift-suppression
valid:
  - |
    func solve(_ n: Int) -> Int {
        // Ignore the sign.
        return n
    }
  - |
    func solve(_ n: Int) -> Int {
        return "NOSONAR"
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        return n  // swiftlint:disable all
    }
