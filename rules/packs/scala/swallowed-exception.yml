id: scala-swallowed-exception
language: scala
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
      ofRule:
        not: { any: [{ kind: comment }, { kind: block_comment }] }
rule:
  kind: case_clause
  inside: { inside: { kind: catch_clause } }
  not:
    has:
      follows: { regex: '^=>$', stopBy: end }
      not:
        any:
          - kind: comment
          - kind: block_comment
          - regex: '^(\(\)|;|\{ *\})$'
          - any: [{ kind: block }, { kind: indented_block }]
            not: { has: { matches: first-statement } }
