id: python-literal-identity
language: python
severity: error
message: >-
  `is` compares with a string or a number.
note: Equal values can be different objects, so the test can fail for equal values.
metadata:
  category: error
  concept: string-identity
  instead: Use `==`.
  mentions: [' is ']
rule:
  kind: comparison_operator
  has: { field: operators, regex: '^is' }
  all:
    - has: { any: [{ kind: string }, { kind: integer }, { kind: float }] }
