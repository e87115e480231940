id: scala-force-unwrap
language: scala
severity: warning
message: An optional value is unwrapped by force.
note: Where the value is absent the program crashes, with no word of why.
metadata:
  category: warning
  concept: force-unwrap
  instead: Use `getOrElse`, `fold` or a match.
  mentions: ['.get']
rule:
  kind: field_expression
  has: { field: field, regex: '^get$' }
  not:
    any:
      - inside: { any: [{ kind: call_expression }, { kind: generic_function }], field: function }
      - inside:
          any: [{ kind: if_expression }, { kind: while_expression }]
          has: { field: condition, regex: 'isDefined|nonEmpty|isEmpty' }
          stopBy: end
