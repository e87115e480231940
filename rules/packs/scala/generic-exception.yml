id: scala-generic-exception
language: scala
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
    any:
      - kind: instance_expression
        has: { kind: type_identifier, regex: '^(Exception|RuntimeException|Throwable|Error)$' }
      - { kind: call_expression, has: { field: function, regex: '^(Runtime)?Exception$' } }
  not: { regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)' }
