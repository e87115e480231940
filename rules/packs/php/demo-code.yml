id: php-demo-code
language: php
severity: info
message: Demonstration code is left beside the solution.
note: It is no part of what was asked for, and whoever uses the solution must first take it out.
metadata:
  category: refactor
  concept: demo-code
  instead: Move the examples into tests, or delete them.
  only_if: output-is-not-judged
  mentions: [echo, print, var_dump, ssert]
utils:
  solution:
    any: [{ kind: function_definition }, { kind: method_declaration }]
    not: { has: { field: name, regex: '^main$' } }
  demo:
    not: { any: [{ kind: function_definition }, { kind: method_declaration }, { kind: class_declaration }] }
    any:
      - matches: showing
      - has:
          matches: showing
          stopBy: { any: [{ kind: function_definition }, { kind: method_declaration }, { kind: class_declaration }] }
  showing:
    any:
      - kind: echo_statement
      - kind: print_intrinsic
      - kind: function_call_expression
        has: { field: function, regex: '^(var_dump|print_r|printf)$' }
        not: { regex: '^print_r.*true\)$' }
      - { kind: function_call_expression, has: { field: function, regex: '^assert' } }
rule:
  any:
    - kind: expression_statement
    - kind: echo_statement
    - kind: foreach_statement
    - kind: if_statement
  inside: { kind: program, has: { matches: solution, stopBy: end } }
  matches: demo
  not: { follows: { matches: demo, stopBy: end } }
