id: swift-global-variable
valid:
  - |
    let limit = 100
  - |
    func solve(_ n: Int) -> Int {
        var calls = 0
        calls += 1
        return calls
    }
invalid:
  - |
    var calls = 0

    func solve(_ n: Int) -> Int {
        calls += 1
        return calls
    }
