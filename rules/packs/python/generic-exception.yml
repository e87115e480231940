id: python-generic-exception
language: python
severity: warning
message: A generic exception is raised.
note: A caller cannot catch this failure without catching every other one too.
metadata:
  category: warning
  concept: generic-exception
  instead: Raise a type that names the failure, such as `ValueError`.
  mentions: [Exception]
rule:
  kind: raise_statement
  regex: '^raise +(Base)?Exception($|[ (])'
  not: { regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)' }
