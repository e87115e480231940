id: php-broad-catch
language: php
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
      kind: compound_statement
      not: { has: { matches: first-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule: { not: { kind: comment } }
rule:
  kind: catch_clause
  has: { field: type, regex: '^\\?(Exception|Throwable)$' }
  not:
    any: [{ matches: idle }, { has: { kind: throw_expression, stopBy: end } }]
