id: rust-redundant-boolean
language: rust
severity: info
message: A branch only turns a condition into true or false.
note: The condition is already that value; the branch is more to read.
metadata:
  category: refactor
  concept: redundant-boolean
  instead: Use the condition, or its negation, as the value.
  mentions: ['true']
utils:
  gives-true:
    kind: block
    has:
      any:
        - { kind: expression_statement, has: { kind: return_expression }, regex: '^return +true;?$' }
        - { kind: boolean_literal, regex: '^true$' }
      matches: first-statement
    not: { has: { matches: second-statement } }
  gives-false:
    kind: block
    has:
      any:
        - { kind: expression_statement, has: { kind: return_expression }, regex: '^return +false;?$' }
        - { kind: boolean_literal, regex: '^false$' }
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
  kind: if_expression
  any:
    - has: { field: consequence, matches: gives-true }
      all:
        - has: { field: alternative, kind: else_clause, has: { matches: gives-false } }
    - has: { field: consequence, matches: gives-false }
      all:
        - has: { field: alternative, kind: else_clause, has: { matches: gives-true } }
  not:
    any:
      - inside: { kind: else_clause }
      - has: { field: condition, any: [{ kind: let_condition }, { kind: let_chain }] }
