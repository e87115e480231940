id: java-generic-exception
language: java
severity: warning
message: A generic exception is thrown.
note: A caller cannot catch this failure without catching every other one too.
metadata:
  category: warning
  concept: generic-exception
  instead: Throw a type that names the failure.
  mentions: [throw]
rule:
  kind: throw_statement
  has:
    kind: object_creation_expression
    has: { field: type, regex: '^(Exception|RuntimeException|Throwable|Error)$' }
  not: { regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)' }
