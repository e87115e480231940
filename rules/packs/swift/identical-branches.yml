id: swift-identical-branches
language: swift
severity: warning
message: Both branches hold the same code.
note: The condition decides nothing, so one branch is probably not what was meant.
metadata:
  category: warning
  concept: identical-branches
  instead: Correct the branch that is wrong, or drop the condition.
  only_if: same-code
  mentions: [else, '?']
utils:
  opening: { kind: statements, has: { pattern: $FIRST, matches: first-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule:
        not: { any: [{ kind: comment }, { kind: multiline_comment }] }
rule:
  any:
    - kind: if_statement
      all:
        - has:
            matches: opening
            pattern: $THEN
            not: { follows: { kind: else, stopBy: end } }
        - has: { matches: opening, pattern: $ELSE, follows: { kind: else, stopBy: end } }
    - kind: ternary_expression
      has: { field: if_true, all: [{ pattern: $FIRST }, { pattern: $THEN }] }
      all:
        - has: { field: if_false, all: [{ pattern: $FIRST }, { pattern: $ELSE }] }
