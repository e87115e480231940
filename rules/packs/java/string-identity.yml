id: java-string-identity
language: java
severity: error
message: A string is compared by its address.
note: Equal strings can be different objects, so the test can fail for equal text.
metadata:
  category: error
  concept: string-identity
  instead: Use `equals`.
  mentions: ['= "', '="', '" ==', '"==', '" !=', '"!=']
rule:
  kind: binary_expression
  has: { field: operator, regex: '^[=!]=$' }
  all: [{ has: { kind: string_literal } }]
