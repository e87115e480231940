id: swift-fatal-error
language: swift
severity: warning
message: >-
  `fatalError` reports a failure.
note: It ends the program, where the caller could have handled an error.
metadata:
  category: warning
  concept: generic-exception
  instead: Throw an error, or return an optional.
  mentions: [fatalError, preconditionFailure]
rule:
  kind: call_expression
  has: { kind: simple_identifier, regex: '^(fatalError|preconditionFailure)$', nthChild: 1 }
  not: { regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)' }
