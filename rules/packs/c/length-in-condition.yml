id: c-length-in-condition
language: c
severity: info
message: >-
  `strlen` stands in a loop's condition.
note: It walks the whole string on every turn.
metadata:
  category: refactor
  concept: length-in-condition
  instead: Take the length once, before the loop.
  mentions: [strlen]
rule:
  kind: for_statement
  has: { field: condition, regex: 'strlen *\(' }
