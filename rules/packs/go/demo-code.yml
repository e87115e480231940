id: go-demo-code
language: go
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
    inside: { kind: source_file, has: { matches: solution, stopBy: end }, stopBy: end }
  showing: { kind: call_expression, has: { field: function, regex: '^((fmt|log)\.Print(f|ln)?|print(ln)?)$' } }
  solution:
    any: [{ kind: function_declaration }, { kind: method_declaration }]
    not: { has: { field: name, regex: '^main$' } }
rule:
  any: [{ kind: function_declaration }, { kind: method_declaration }]
  has: { field: name, regex: '^main$' }
  matches: beside-a-solution
  all: [{ has: { matches: showing, stopBy: end } }]
