id: javascript-redundant-boolean
language: javascript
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
    any:
      - { kind: return_statement, regex: '^return +true;?$' }
      - kind: statement_block
        has: { kind: return_statement, regex: '^return +true;?$', matches: first-statement }
        not: { has: { matches: second-statement } }
  gives-false:
    any:
      - { kind: return_statement, regex: '^return +false;?$' }
      - kind: statement_block
        has: { kind: return_statement, regex: '^return +false;?$', matches: first-statement }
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
      any:
        - has: { field: consequence, matches: gives-true }
          all:
            - has: { field: alternative, kind: else_clause, has: { matches: gives-false } }
        - has: { field: consequence, matches: gives-false }
          all:
            - has: { field: alternative, kind: else_clause, has: { matches: gives-true } }
      not: { inside: { kind: else_clause } }
    - kind: ternary_expression
      has: { field: consequence, regex: '^true$' }
      all: [{ has: { field: alternative, regex: '^false$' } }]
    - kind: ternary_expression
      has: { field: consequence, regex: '^false$' }
      all: [{ has: { field: alternative, regex: '^true$' } }]
