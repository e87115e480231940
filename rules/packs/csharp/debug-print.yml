id: csharp-debug-print
language: csharp
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: ['.Write']
utils:
  beside-a-solution:
    inside: { kind: compilation_unit, has: { matches: solution, stopBy: end }, stopBy: end }
  error-report:
    regex: 'Console\.Error'
    inside: { any: [{ kind: if_statement }, { kind: catch_clause }], stopBy: end }
  solution:
    any: [{ kind: method_declaration }, { kind: local_function_statement }]
    not: { has: { field: name, regex: '^Main$' } }
rule:
  kind: invocation_expression
  has: { field: function, regex: '^(System\.)?(Console(\.Error|\.Out)?|Debug)\.Write(Line)?$' }
  not:
    any:
      - any:
          - inside:
              any: [{ kind: method_declaration }, { kind: local_function_statement }]
              has: { field: name, regex: '^([mM]ain$|[pP]rint|[dD]isplay|[tT]est)' }
              stopBy: end
          - not:
              inside: { any: [{ kind: method_declaration }, { kind: local_function_statement }], stopBy: end }
        matches: beside-a-solution
      - matches: error-report
