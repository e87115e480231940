id: python-demo-code
language: python
severity: info
message: Demonstration code is left beside the solution.
note: It is no part of what was asked for, and whoever uses the solution must first take it out.
metadata:
  category: refactor
  concept: demo-code
  instead: Move the examples into tests, or delete them.
  only_if: output-is-not-judged
  mentions: [print, stdout, ssert, __main__]
utils:
  solution:
    kind: function_definition
    not: { has: { field: name, regex: '^main$' } }
  demo:
    any:
      - not: { any: [{ kind: function_definition }, { kind: class_definition }] }
        any:
          - matches: showing
          - has:
              matches: showing
              stopBy: { any: [{ kind: function_definition }, { kind: class_definition }] }
      - { kind: if_statement, regex: '^if +__name__' }
  showing:
    any:
      - kind: call
        has: { field: function, regex: '^(print|pprint|pprint\.pprint|sys\.stdout\.write)$' }
        not: { regex: 'file *= *[^s ]' }
      - kind: assert_statement
rule:
  any: [{ kind: expression_statement }, { kind: assert_statement }, { kind: if_statement }, { kind: for_statement }]
  inside: { kind: module, has: { matches: solution, stopBy: end } }
  matches: demo
  not: { follows: { matches: demo, stopBy: end } }
