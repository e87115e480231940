id: python-discarded-result
language: python
severity: error
message: The result of a call that changes nothing is thrown away.
note: The call returns a new value and leaves the old one as it was.
metadata:
  category: error
  concept: discarded-result
  instead: Assign the result.
  mentions: [sorted, reversed, upper, lower, strip, swapcase]
rule:
  kind: expression_statement
  has:
    kind: call
    has:
      field: function
      any:
        - regex: '^(sorted|reversed)$'
        - has: { field: attribute, regex: '^(upper|lower|[lr]?strip|swapcase)$' }
