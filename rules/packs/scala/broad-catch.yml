id: scala-broad-catch
language: scala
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
  first-statement:
    nthChild:
      position: 1
      ofRule:
        not: { any: [{ kind: comment }, { kind: block_comment }] }
rule:
  kind: case_clause
  inside: { inside: { kind: catch_clause } }
  has: { field: pattern, regex: '^_$|: *(Exception|Throwable)$' }
  not:
    any: [{ matches: idle }, { has: { kind: throw_expression, stopBy: end } }]
