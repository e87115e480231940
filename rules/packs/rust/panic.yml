id: rust-panic
language: rust
severity: warning
message: >-
  `panic!` reports a failure.
note: It ends the thread, where the caller could have handled an error.
metadata:
  category: warning
  concept: generic-exception
  instead: Return a `Result` or an `Option`.
  mentions: [panic]
rule:
  kind: macro_invocation
  has: { field: macro, regex: '^panic$' }
  not: { regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)' }
