id: csharp-discarded-result
language: csharp
severity: error
message: The result of a call that changes nothing is thrown away.
note: The call returns a new value and leaves the old one as it was.
metadata:
  category: error
  concept: discarded-result
  instead: Assign the result.
  mentions: ['.Trim', '.ToUpper', '.ToLower', '.Substring', '.OrderBy']
rule:
  kind: expression_statement
  has:
    kind: invocation_expression
    has:
      field: function
      has: { field: name, regex: '^(Trim|ToUpper|ToLower|Substring|OrderBy|OrderByDescending)$' }
