id: python-null-comparison
language: python
severity: hint
message: >-
  `==` or `!=` compares with `None`.
note: A class can redefine equality; identity always means what it says.
metadata:
  category: convention
  concept: null-comparison
  instead: Use `is None` or `is not None`.
  mentions: [None]
rule:
  kind: comparison_operator
  has: { field: operators, regex: '^[=!]=$' }
  not: { inside: { kind: assert_statement, stopBy: end } }
  all: [{ has: { kind: none } }]
