id: php-debug-print
language: php
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: [echo, print, var_dump]
utils:
  beside-a-solution:
    inside: { kind: program, has: { matches: solution, stopBy: end }, stopBy: end }
  solution:
    any: [{ kind: function_definition }, { kind: method_declaration }]
    not: { has: { field: name, regex: '^main$' } }
rule:
  any:
    - kind: echo_statement
    - kind: print_intrinsic
    - kind: function_call_expression
      has: { field: function, regex: '^(var_dump|print_r|printf)$' }
      not: { regex: '^print_r.*true\)$' }
  not:
    any:
      - inside:
          any: [{ kind: function_definition }, { kind: method_declaration }]
          has: { field: name, regex: '^([mM]ain$|[pP]rint|[dD]isplay|[tT]est)' }
          stopBy: end
      - not:
          inside: { any: [{ kind: function_definition }, { kind: method_declaration }], stopBy: end }
    matches: beside-a-solution
