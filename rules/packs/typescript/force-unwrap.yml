id: typescript-force-unwrap
language: typescript
severity: warning
message: >-
  `!` asserts that a value is not null.
note: Nothing checks it, so a missing value fails later and elsewhere.
metadata:
  category: warning
  concept: force-unwrap
  instead: Test for the missing value, or give a default with `??`.
  mentions: ['!']
rule:
  kind: non_null_expression
