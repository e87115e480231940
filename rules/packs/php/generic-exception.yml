id: php-generic-exception
language: php
severity: warning
message: A generic exception is thrown.
note: A caller cannot catch this failure without catching every other one too.
metadata:
  category: warning
  concept: generic-exception
  instead: Throw a type that names the failure.
  mentions: [throw]
rule:
  kind: throw_expression
  has:
    kind: object_creation_expression
    has: { any: [{ kind: name }, { kind: qualified_name }], regex: '^\\?(Exception|RuntimeException|Error)$' }
  not: { regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)' }
