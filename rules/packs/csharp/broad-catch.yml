id: csharp-broad-catch
language: csharp
severity: warning
message: A handler catches every kind of exception.
note: Faults in the program are handled like the failure that was expected, and so stay hidden.
metadata:
  category: warning
  concept: broad-catch
  instead: Catch the types that you expect.
  mentions: [catch]
utils:
  idle:
    has:
      field: body
      kind: block
      not: { has: { matches: first-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule: { not: { kind: comment } }
rule:
  kind: catch_clause
  not:
    any:
      - has: { kind: catch_filter_clause }
      - has:
          kind: catch_declaration
          not: { has: { field: type, regex: '^(System\.)?Exception$' } }
      - matches: idle
      - has: { any: [{ kind: throw_statement }, { kind: throw_expression }], stopBy: end }
