id: c-abort
language: c
severity: warning
message: A function other than `main` ends the process.
note: The caller gets no chance to recover or to clean up.
metadata:
  category: warning
  concept: generic-exception
  instead: Return an error code.
  mentions: [abort, exit]
rule:
  kind: call_expression
  has: { field: function, regex: '^(abort|exit)$' }
  not:
    inside: { kind: function_definition, has: { field: declarator, regex: '^[*& ]*main *\(' }, stopBy: end }
