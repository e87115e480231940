id: javascript-loose-equality
language: javascript
severity: hint
message: >-
  `==` or `!=` compares two values.
note: It converts their types first, so that `0 == ''` holds.
metadata:
  category: convention
  concept: loose-equality
  instead: Use `===` or `!==`.
  mentions: ['==', '!=']
rule:
  kind: binary_expression
  has: { field: operator, regex: '^[=!]=$' }
  not:
    has: { any: [{ kind: 'null' }, { kind: undefined }, { kind: 'true' }, { kind: 'false' }] }
