id: python-debug-print
language: python
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: [print, stdout]
utils:
  beside-a-solution:
    inside: { kind: module, has: { matches: solution, stopBy: end }, stopBy: end }
  error-report:
    regex: 'file *= *sys\.stderr'
    inside: { any: [{ kind: if_statement }, { kind: except_clause }], stopBy: end }
  solution:
    kind: function_definition
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: call
  has: { field: function, regex: '^(print|pprint|pprint\.pprint|sys\.stdout\.write)$' }
  not:
    any:
      - regex: 'file *= *[^s ]'
      - any:
          - inside:
              kind: function_definition
              has: { field: name, regex: '^([mM]ain$|[pP]rint|[dD]isplay|[tT]est)' }
              stopBy: end
          - not: { inside: { kind: function_definition, stopBy: end } }
        matches: beside-a-solution
      - matches: error-report
