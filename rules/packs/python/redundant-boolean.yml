id: python-redundant-boolean
language: python
severity: info
message: A branch only turns a condition into true or false.
note: The condition is already that value; the branch is more to read.
metadata:
  category: refactor
  concept: redundant-boolean
  instead: Use the condition, or its negation, as the value.
  mentions: ['True']
utils:
  gives-true:
    kind: block
    has: { kind: return_statement, regex: '^return +True;?$', matches: first-statement }
    not: { has: { matches: second-statement } }
  gives-false:
    kind: block
    has: { kind: return_statement, regex: '^return +False;?$', matches: first-statement }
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
    - kind: conditional_expression
      has: { nthChild: 1, regex: '^True$' }
      all:
        - has: { nthChild: { position: 1, reverse: true }, regex: '^False$' }
    - kind: conditional_expression
      has: { nthChild: 1, regex: '^False$' }
      all:
        - has: { nthChild: { position: 1, reverse: true }, regex: '^True$' }
