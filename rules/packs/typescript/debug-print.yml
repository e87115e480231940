id: typescript-debug-print
language: typescript
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: [console., stdout]
utils:
  beside-a-solution:
    inside: { kind: program, has: { matches: solution, stopBy: end }, stopBy: end }
  error-report:
    regex: '^console\.(error|warn)'
    inside: { any: [{ kind: if_statement }, { kind: catch_clause }], stopBy: end }
  solution:
    any:
      - kind: function_declaration
      - kind: function_expression
      - kind: arrow_function
      - kind: method_definition
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: call_expression
  has: { field: function, regex: '^(console\.(log|debug|info|warn|error|table|dir)|process\.stdout\.write)$' }
  not:
    any:
      - any:
          - inside:
              any:
                - kind: function_declaration
                - kind: function_expression
                - kind: arrow_function
                - kind: method_definition
              has: { field: name, regex: '^([mM]ain$|[pP]rint|[dD]isplay|[tT]est)' }
              stopBy: end
          - not:
              inside:
                any:
                  - kind: function_declaration
                  - kind: function_expression
                  - kind: arrow_function
                  - kind: method_definition
                stopBy: end
        matches: beside-a-solution
      - matches: error-report
