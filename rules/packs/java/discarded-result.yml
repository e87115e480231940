id: java-discarded-result
language: java
severity: error
message: The result of a call that changes nothing is thrown away.
note: The call returns a new value and leaves the old one as it was.
metadata:
  category: error
  concept: discarded-result
  instead: Assign the result.
  mentions: ['.trim', Case(, '.substring', '.concat']
rule:
  kind: expression_statement
  has: { kind: method_invocation, has: { field: name, regex: '^(trim|toUpperCase|toLowerCase|substring|concat)$' } }
  not: { inside: { kind: switch_rule } }
