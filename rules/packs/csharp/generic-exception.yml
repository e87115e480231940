id: csharp-generic-exception
language: csharp
severity: warning
message: A generic exception is thrown.
note: A caller cannot catch this failure without catching every other one too.
metadata:
  category: warning
  concept: generic-exception
  instead: Throw a type that names the failure.
  mentions: [throw]
rule:
  any: [{ kind: throw_statement }, { kind: throw_expression }]
  has:
    kind: object_creation_expression
    has: { field: type, regex: '^(System\.)?(Application|System)?Exception$' }
  not: { regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)' }
