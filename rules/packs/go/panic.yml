id: go-panic
language: go
severity: warning
message: >-
  `panic` reports a failure.
note: It ends the program, where the caller could have handled an error.
metadata:
  category: warning
  concept: generic-exception
  instead: Return an `error`.
  mentions: [panic]
rule:
  kind: call_expression
  has: { field: function, regex: '^panic$' }
  not: { regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)' }
