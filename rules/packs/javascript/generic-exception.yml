id: javascript-generic-exception
language: javascript
severity: warning
message: A plain `Error`, or a bare value, is thrown.
note: A caller cannot catch this failure without catching every other one too.
metadata:
  category: warning
  concept: generic-exception
  instead: Throw a `RangeError`, a `TypeError` or a class of your own.
  mentions: [throw]
rule:
  kind: throw_statement
  has:
    any:
      - { kind: new_expression, has: { field: constructor, regex: '^Error$' } }
      - { kind: call_expression, has: { field: function, regex: '^Error$' } }
      - kind: string
      - kind: template_string
      - kind: number
  not: { regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)' }
