id: java-identical-branches
language: java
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
    any:
      - not: { any: [{ kind: block }, { kind: line_comment }, { kind: block_comment }] }
        pattern: $ONLY
      - kind: block
        has:
          not: { any: [{ kind: block }, { kind: line_comment }, { kind: block_comment }] }
          pattern: $ONLY
          matches: first-statement
        not: { has: { matches: second-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule:
        not: { any: [{ kind: line_comment }, { kind: block_comment }] }
  second-statement:
    nthChild:
      position: 2
      ofRule:
        not: { any: [{ kind: line_comment }, { kind: block_comment }] }
rule:
  any:
    - kind: if_statement
      has: { field: consequence, matches: lone-statement }
      all: [{ has: { field: alternative, matches: lone-statement } }]
    - kind: if_statement
      has: { field: consequence, kind: block, pattern: $BODY }
      all: [{ has: { field: alternative, kind: block, pattern: $BODY } }]
    - kind: ternary_expression
      has: { field: consequence, pattern: $VALUE }
      all: [{ has: { field: alternative, pattern: $VALUE } }]
