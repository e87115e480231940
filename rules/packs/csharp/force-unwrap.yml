id: csharp-force-unwrap
language: csharp
severity: warning
message: >-
  `!` asserts that a value is not null.
note: Nothing checks it, so a missing value fails later and elsewhere.
metadata:
  category: warning
  concept: force-unwrap
  instead: Test for null, or give a default with `??`.
  mentions: ['!']
rule:
  kind: postfix_unary_expression
  regex: '!$'
