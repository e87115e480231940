id: java-demo-code
language: java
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
    inside: { kind: program, has: { matches: solution, stopBy: end }, stopBy: end }
  showing:
    any:
      - kind: method_invocation
        has: { field: object, regex: '^System\.(out|err)$' }
        all: [{ has: { field: name, regex: '^print' } }]
      - kind: assert_statement
  solution:
    kind: method_declaration
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: method_declaration
  has: { field: name, regex: '^main$' }
  matches: beside-a-solution
  all: [{ has: { matches: showing, stopBy: end } }]
