id: swift-debug-print
language: swift
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: [print, debugPrint, dump]
utils:
  beside-a-solution:
    inside: { kind: source_file, has: { matches: solution, stopBy: end }, stopBy: end }
  solution:
    kind: function_declaration
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: call_expression
  has: { kind: simple_identifier, regex: '^(print|debugPrint|dump)$', nthChild: 1 }
  not:
    any:
      - inside:
          kind: function_declaration
          has: { field: name, regex: '^([mM]ain$|[pP]rint|[dD]isplay|[tT]est)' }
          stopBy: end
      - not: { inside: { kind: function_declaration, stopBy: end } }
    matches: beside-a-solution
