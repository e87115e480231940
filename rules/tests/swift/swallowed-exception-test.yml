id: swift-swallowed-exception
valid:
  - |
    func solve(_ n: Int) -> Int {
        do {
            try step(n)
        } catch {
            return -1
        }
    }
invalid:
  - |
    func solve(_ n: Int) -> Int {
        do {
            try step(n)
        } catch {
            // Never mind.
        }
    }
