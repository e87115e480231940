id: c-demo-code
language: c
severity: info
message: Demonstration code is left beside the solution.
note: It is no part of what was asked for, and whoever uses the solution must first take it out.
metadata:
  category: refactor
  concept: demo-code
  instead: Move the examples into tests, or delete them.
  only_if: output-is-not-judged
  mentions: [main]
utils:
  beside-a-solution:
    inside: { kind: translation_unit, has: { matches: solution, stopBy: end }, stopBy: end }
  showing:
    any:
      - { kind: call_expression, has: { field: function, regex: '^(std::)?(printf|puts|putchar)$' } }
      - { kind: call_expression, regex: '^fprintf *\( *std(out|err)' }
      - { kind: call_expression, has: { field: function, regex: '^assert' } }
  solution:
    kind: function_definition
    not: { has: { field: declarator, regex: '^[*& ]*main *\(' } }
rule:
  kind: function_definition
  has: { field: declarator, regex: '^[*& ]*main *\(' }
  matches: beside-a-solution
  all: [{ has: { matches: showing, stopBy: end } }]
