id: scala-demo-code
language: scala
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
    inside: { kind: compilation_unit, has: { matches: solution, stopBy: end }, stopBy: end }
  showing:
    any:
      - { kind: call_expression, has: { field: function, regex: '^((Console|System\.(out|err))\.)?print(ln|f)?$' } }
      - { kind: call_expression, has: { field: function, regex: '^assert' } }
  solution:
    kind: function_definition
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: function_definition
  has: { field: name, regex: '^main$' }
  matches: beside-a-solution
  all: [{ has: { matches: showing, stopBy: end } }]
