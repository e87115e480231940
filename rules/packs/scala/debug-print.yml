id: scala-debug-print
language: scala
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: [print]
utils:
  beside-a-solution:
    inside: { kind: compilation_unit, has: { matches: solution, stopBy: end }, stopBy: end }
  solution:
    kind: function_definition
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: call_expression
  has: { field: function, regex: '^((Console|System\.(out|err))\.)?print(ln|f)?$' }
  not:
    any:
      - inside:
          kind: function_definition
          has: { field: name, regex: '^([mM]ain$|[pP]rint|[dD]isplay|[tT]est)' }
          stopBy: end
      - not: { inside: { kind: function_definition, stopBy: end } }
    matches: beside-a-solution
