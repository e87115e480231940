id: rust-demo-code
language: rust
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
  showing:
    any:
      - { kind: macro_invocation, has: { field: macro, regex: '^(e?print(ln)?|dbg)$' } }
      - { kind: macro_invocation, has: { field: macro, regex: '^assert' } }
  solution:
    kind: function_item
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: function_item
  has: { field: name, regex: '^main$' }
  matches: beside-a-solution
  all: [{ has: { matches: showing, stopBy: end } }]
