id: javascript-demo-code
language: javascript
severity: info
message: Demonstration code is left beside the solution.
note: It is no part of what was asked for, and whoever uses the solution must first take it out.
metadata:
  category: refactor
  concept: demo-code
  instead: Move the examples into tests, or delete them.
  only_if: output-is-not-judged
  mentions: [console., stdout, ssert]
utils:
  solution:
    any:
      - kind: function_declaration
      - kind: function_expression
      - kind: arrow_function
      - kind: method_definition
    not: { has: { field: name, regex: '^main$' } }
  demo:
    not:
      any:
        - kind: function_declaration
        - kind: function_expression
        - kind: arrow_function
        - kind: method_definition
        - kind: class_declaration
    any:
      - matches: showing
      - has:
          matches: showing
          stopBy:
            any:
              - kind: function_declaration
              - kind: function_expression
              - kind: arrow_function
              - kind: method_definition
              - kind: class_declaration
  showing:
    any:
      - kind: call_expression
        has: { field: function, regex: '^(console\.(log|debug|info|warn|error|table|dir)|process\.stdout\.write)$' }
      - { kind: call_expression, has: { field: function, regex: '^(console\.)?assert' } }
rule:
  any: [{ kind: expression_statement }, { kind: for_statement }, { kind: for_in_statement }, { kind: if_statement }]
  inside: { kind: program, has: { matches: solution, stopBy: end } }
  matches: demo
  not: { follows: { matches: demo, stopBy: end } }
