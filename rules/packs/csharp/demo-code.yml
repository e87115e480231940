id: csharp-demo-code
language: csharp
severity: info
message: Demonstration code is left beside the solution.
note: It is no part of what was asked for, and whoever uses the solution must first take it out.
metadata:
  category: refactor
  concept: demo-code
  instead: Move the examples into tests, or delete them.
  only_if: output-is-not-judged
  mentions: [Main]
utils:
  beside-a-solution:
    inside: { kind: compilation_unit, has: { matches: solution, stopBy: end }, stopBy: end }
  showing:
    any:
      - kind: invocation_expression
        has: { field: function, regex: '^(System\.)?(Console(\.Error|\.Out)?|Debug)\.Write(Line)?$' }
      - { kind: invocation_expression, has: { field: function, regex: Assert } }
  solution:
    any: [{ kind: method_declaration }, { kind: local_function_statement }]
    not: { has: { field: name, regex: '^Main$' } }
rule:
  any: [{ kind: method_declaration }, { kind: local_function_statement }]
  has: { field: name, regex: '^Main$' }
  matches: beside-a-solution
  all: [{ has: { matches: showing, stopBy: end } }]
