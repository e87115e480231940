id: java-debug-print
language: java
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: [System.]
utils:
  beside-a-solution:
    inside: { kind: program, has: { matches: solution, stopBy: end }, stopBy: end }
  error-report:
    regex: '^System\.err'
    inside: { any: [{ kind: if_statement }, { kind: catch_clause }], stopBy: end }
  solution:
    kind: method_declaration
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: method_invocation
  has: { field: object, regex: '^System\.(out|err)$' }
  not:
    any:
      - inside:
          kind: method_declaration
          has: { field: name, regex: '^([mM]ain$|[pP]rint|[dD]isplay|[tT]est)' }
          stopBy: end
        matches: beside-a-solution
      - matches: error-report
  all: [{ has: { field: name, regex: '^print' } }]
