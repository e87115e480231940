id: typescript-discarded-result
language: typescript
severity: error
message: The result of a call that changes nothing is thrown away.
note: The call returns a new value and leaves the old one as it was.
metadata:
  category: error
  concept: discarded-result
  instead: Assign the result.
  mentions: ['.trim', '.to', '.substring', '.slice', '.concat']
rule:
  kind: expression_statement
  has:
    kind: call_expression
    has:
      field: function
      has: { field: property, regex: '^(trim|toUpperCase|toLowerCase|substring|slice|concat|toFixed)$' }
