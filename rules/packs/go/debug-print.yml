id: go-debug-print
language: go
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: [Print, print]
utils:
  beside-a-solution:
    inside: { kind: source_file, has: { matches: solution, stopBy: end }, stopBy: end }
  solution:
    any: [{ kind: function_declaration }, { kind: method_declaration }]
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: call_expression
  has: { field: function, regex: '^((fmt|log)\.Print(f|ln)?|print(ln)?)$' }
  not:
    inside:
      any: [{ kind: function_declaration }, { kind: method_declaration }]
      has: { field: name, regex: '^([mM]ain$|[pP]rint|[dD]isplay|[tT]est)' }
      stopBy: end
    matches: beside-a-solution
