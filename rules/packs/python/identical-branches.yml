id: python-identical-branches
language: python
severity: warning
message: Both branches hold the same code.
note: The condition decides nothing, so one branch is probably not what was meant.
metadata:
  category: warning
  concept: identical-branches
  instead: Correct the branch that is wrong, or drop the condition.
  only_if: same-code
  mentions: [else]
utils:
  opening: { kind: block, has: { pattern: $FIRST, matches: first-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule: { not: { kind: comment } }
rule:
  any:
    - kind: if_statement
      has: { field: consequence, matches: opening, pattern: $THEN }
      all:
        - has: { field: alternative, kind: else_clause, has: { matches: opening, pattern: $ELSE } }
    - kind: conditional_expression
      has: { nthChild: 1, all: [{ pattern: $FIRST }, { pattern: $THEN }] }
      all:
        - has: { nthChild: { position: 1, reverse: true }, all: [{ pattern: $FIRST }, { pattern: $ELSE }] }
