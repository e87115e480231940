id: typescript-identical-branches
language: typescript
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
      - not: { any: [{ kind: statement_block }, { kind: comment }] }
        pattern: $ONLY
      - kind: statement_block
        has:
          not: { any: [{ kind: statement_block }, { kind: comment }] }
          pattern: $ONLY
          matches: first-statement
        not: { has: { matches: second-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule: { not: { kind: comment } }
  second-statement:
    nthChild:
      position: 2
      ofRule: { not: { kind: comment } }
rule:
  any:
    - kind: if_statement
      has: { field: consequence, matches: lone-statement }
      all:
        - has: { field: alternative, kind: else_clause, has: { matches: lone-statement } }
    - kind: if_statement
      has: { field: consequence, kind: statement_block, pattern: $BODY }
      all:
        - has: { field: alternative, kind: else_clause, has: { kind: statement_block, pattern: $BODY } }
    - kind: ternary_expression
      has: { field: consequence, pattern: $VALUE }
      all: [{ has: { field: alternative, pattern: $VALUE } }]
