id: cpp-generic-exception
language: cpp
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
    any:
      - kind: string_literal
      - kind: number_literal
      - { kind: call_expression, has: { field: function, regex: '^(std::)?(exception|runtime_error)$' } }
  not: { regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)' }
