// Reading arguments into, and writing results from, whichever types the solution declares.
// The tokens and the JSON are handled by C's runtime.

@_silgen_name("qualikit_read_integer") func readInteger() -> Int
@_silgen_name("qualikit_read_float") func readFloat() -> Double
@_silgen_name("qualikit_read_text") func readText(_ length: UnsafeMutablePointer<Int>) -> UnsafeMutablePointer<UInt8>
@_silgen_name("qualikit_read_gap") func readGap() -> Int32
@_silgen_name("qualikit_write") func put(_ json: UnsafePointer<CChar>)
@_silgen_name("qualikit_write_float") func putFloat(_ value: Double)
@_silgen_name("qualikit_write_text") func putText(_ text: UnsafePointer<CChar>, _ length: Int)
@_silgen_name("qualikit_end_case") func endCase()

private let mostNodes = 1_000_000

public enum QualikitCases {
    /// `absent` is the JSON for nil, which can mean an empty linked list or tree.
    public static func forEach(absent: String, _ body: () throws -> Any) rethrows {
        for _ in 0..<readInteger() {
            write(try body(), absent: absent)
            endCase()
            madeEarlier = made.count
        }
    }

    public static func integer<Number: Numeric>() -> Number { Number(exactly: readInteger())! }

    public static func float<Number: BinaryFloatingPoint>() -> Number { Number(readFloat()) }

    public static func bool() -> Bool { readInteger() != 0 }

    public static func char() -> Character { Character(Unicode.Scalar(UInt32(readInteger()))!) }

    public static func char() -> String { String(char() as Character) }

    public static func str() -> String {
        var length = 0
        let text = readText(&length)
        defer { text.deallocate() }
        return String(decoding: UnsafeBufferPointer(start: text, count: length), as: UTF8.self)
    }

    public static func list<Item>(_ item: @autoclosure () -> Item) -> [Item] {
        (0..<readInteger()).map { _ in item() }
    }

    /// Each of `links` sets one link: a list's node has one, and a tree's two.
    public static func nodes<Node>(_ make: (Int) -> Node, _ links: (Node, Node?) -> Void...) -> Node? {
        let count = readInteger()
        if count < 0 {
            let value = readInteger()
            return made[madeEarlier...].first { $0.value == value }?.node as? Node
        }
        let nodes: [Node?] = (0..<count).map { _ in
            guard readGap() == 0 else { return nil }
            let value = readInteger()
            let node = make(value)
            made.append((value, node))
            return node
        }
        var children = nodes.dropFirst().makeIterator()
        for case let node? in nodes {
            for link in links {
                link(node, children.next() ?? nil)
            }
        }
        return nodes.first ?? nil
    }

    /// Nodes are kept for good, since releasing a long list would recurse.
    private static var made: [(value: Int, node: Any)] = []
    private static var madeEarlier = 0
}

private func write(_ value: Any, absent: String) {
    let mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional {
        return mirror.children.first.map { write($0.value, absent: absent) } ?? put(absent)
    }
    switch value {
    case let number as any BinaryInteger: put("\(number)")
    case let number as any BinaryFloatingPoint: putFloat(Double(number))
    case let truth as Bool: put("\(truth)")
    case is any StringProtocol, is Character: putText("\(value)", "\(value)".utf8.count)
    case _ where mirror.displayStyle == .class: writeList(flatten(value), absent: "null")
    default: writeList(mirror.children.map(\.value), absent: absent)
    }
}

private func writeList(_ items: [Any], absent: String) {
    put("[")
    for (index, item) in items.enumerated() {
        put(index == 0 ? "" : ",")
        write(item, absent: absent)
    }
    put("]")
}

private func flatten(_ root: Any) -> [Any] {
    var queue: [Any?] = [root]
    var values: [Any?] = []
    while values.count < min(queue.count, mostNodes) {
        guard let node = queue[values.count] else {
            values.append(nil)
            continue
        }
        let fields = Mirror(reflecting: node).children
        values.append(fields.first { $0.label == "val" }?.value ?? "not a node")
        let isTree = fields.contains { $0.label == "left" }
        for label in isTree ? ["left", "right"] : ["next"] {
            queue.append(fields.first { $0.label == label }.flatMap { Mirror(reflecting: $0.value).children.first?.value })
        }
    }
    let end = values.lastIndex { $0 != nil }.map { $0 + 1 } ?? 0
    return values[..<end].map { $0 as Any }
}
