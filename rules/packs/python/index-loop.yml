id: python-index-loop
language: python
severity: info
message: A loop counts indices only to fetch each element.
note: The index is more to read, and one more thing to get wrong.
metadata:
  category: refactor
  concept: index-loop
  instead: Loop over the elements.
  mentions: [range(len(]
utils:
  element:
    kind: subscript
    has: { field: value, pattern: $ITEMS }
    not:
      any:
        - inside: { any: [{ kind: assignment }, { kind: augmented_assignment }], field: left }
        - inside: { any: [{ kind: pattern_list }, { kind: delete_statement }] }
    all: [{ has: { field: subscript, pattern: $INDEX } }]
rule:
  kind: for_statement
  all:
    - has: { field: left, pattern: $INDEX }
    - has: { field: right, pattern: range(len($ITEMS)) }
    - has:
        field: body
        all:
          - has: { matches: element, stopBy: end }
          - not:
              has:
                kind: identifier
                all:
                  - pattern: $INDEX
                  - not: { inside: { matches: element } }
                stopBy: end
