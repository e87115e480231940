id: go-identical-branches
language: go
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
  opening:
    kind: block
    has: { kind: statement_list, has: { pattern: $FIRST, matches: first-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule: { not: { kind: comment } }
rule:
  kind: if_statement
  has: { field: consequence, matches: opening, pattern: $THEN }
  all: [{ has: { field: alternative, matches: opening, pattern: $ELSE } }]
