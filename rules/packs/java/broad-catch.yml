id: java-broad-catch
language: java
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
      ofRule:
        not: { any: [{ kind: line_comment }, { kind: block_comment }] }
rule:
  kind: catch_clause
  has: { kind: catch_formal_parameter, has: { kind: catch_type, regex: '^(Exception|Throwable)$' } }
  not:
    any: [{ matches: idle }, { has: { kind: throw_statement, stopBy: end } }]
