id: cpp-swallowed-exception
language: cpp
severity: warning
message: An exception is caught and nothing is done.
note: The failure leaves no trace, and the program goes on with a wrong state.
metadata:
  category: warning
  concept: swallowed-exception
  instead: Handle the failure, or let it reach the caller.
  mentions: [catch]
utils:
  first-statement:
    nthChild:
      position: 1
      ofRule: { not: { kind: comment } }
rule:
  kind: catch_clause
  has:
    field: body
    kind: compound_statement
    not: { has: { matches: first-statement } }
