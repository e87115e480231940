id: swift-demo-code
language: swift
severity: info
message: Demonstration code is left beside the solution.
note: It is no part of what was asked for, and whoever uses the solution must first take it out.
metadata:
  category: refactor
  concept: demo-code
  instead: Move the examples into tests, or delete them.
  only_if: output-is-not-judged
  mentions: [print, debugPrint, dump, ssert]
utils:
  solution:
    kind: function_declaration
    not: { has: { field: name, regex: '^main$' } }
  demo:
    not: { any: [{ kind: function_declaration }, { kind: class_declaration }] }
    any:
      - matches: showing
      - has:
          matches: showing
          stopBy: { any: [{ kind: function_declaration }, { kind: class_declaration }] }
  showing:
    any:
      - { kind: call_expression, has: { kind: simple_identifier, regex: '^(print|debugPrint|dump)$', nthChild: 1 } }
      - { kind: call_expression, has: { kind: simple_identifier, regex: '^assert', nthChild: 1 } }
rule:
  any: [{ kind: call_expression }, { kind: for_statement }, { kind: if_statement }]
  inside: { kind: source_file, has: { matches: solution, stopBy: end } }
  matches: demo
  not: { follows: { matches: demo, stopBy: end } }
