id: swift-identical-branches
language: swift
severity: warning
message: Both branches hold the same code.
note: The condition decides nothing, so one branch is probably not what was meant.
metadata:
  category: warning
  concept: identical-branches
  instead: Correct the branch that is wrong, or drop the condition.
  mentions: [else, '?']
utils:
  lone-statement:
    kind: statements
    has:
      not: { any: [{ kind: statements }, { kind: comment }, { kind: multiline_comment }] }
      pattern: $ONLY
      matches: first-statement
    not: { has: { matches: second-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule:
        not: { any: [{ kind: comment }, { kind: multiline_comment }] }
  second-statement:
    nthChild:
      position: 2
      ofRule:
        not: { any: [{ kind: comment }, { kind: multiline_comment }] }
rule:
  any:
    - kind: if_statement
      has:
        matches: lone-statement
        not: { follows: { kind: else, stopBy: end } }
      all:
        - has: { matches: lone-statement, follows: { kind: else, stopBy: end } }
    - kind: if_statement
      all:
        - has:
            kind: statements
            pattern: $BODY
            not: { follows: { kind: else, stopBy: end } }
        - has: { kind: statements, pattern: $BODY, follows: { kind: else, stopBy: end } }
    - kind: ternary_expression
      has: { field: if_true, pattern: $VALUE }
      all: [{ has: { field: if_false, pattern: $VALUE } }]
