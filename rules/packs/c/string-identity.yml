id: c-string-identity
language: c
severity: error
message: A string is compared by its address.
note: Equal strings can be different objects, so the test can fail for equal text.
metadata:
  category: error
  concept: string-identity
  instead: Use `strcmp`.
  mentions: ['"']
rule:
  kind: binary_expression
  has: { field: operator, regex: '^[=!]=$' }
  not:
    inside: { kind: call_expression, has: { field: function, regex: '^assert$' }, stopBy: end }
  all: [{ has: { kind: string_literal } }]
