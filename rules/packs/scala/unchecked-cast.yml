id: scala-unchecked-cast
language: scala
severity: warning
message: >-
  `asInstanceOf` casts without a check.
note: The compiler can no longer help, and a wrong guess fails at run time.
metadata:
  category: warning
  concept: unchecked-cast
  instead: Match on the type.
  mentions: [asInstanceOf]
rule:
  kind: field_expression
  has: { field: field, regex: '^asInstanceOf$' }
  not:
    inside: { kind: if_expression, has: { field: condition, regex: isInstanceOf }, stopBy: end }
