id: scala-redundant-boolean
language: scala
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
      - { kind: return_expression, regex: '^return +true;?$' }
      - { kind: boolean_literal, regex: '^true$' }
      - any: [{ kind: block }, { kind: indented_block }]
        has:
          any: [{ kind: return_expression, regex: '^return +true;?$' }, { kind: boolean_literal, regex: '^true$' }]
          matches: first-statement
        not: { has: { matches: second-statement } }
  gives-false:
    any:
      - { kind: return_expression, regex: '^return +false;?$' }
      - { kind: boolean_literal, regex: '^false$' }
      - any: [{ kind: block }, { kind: indented_block }]
        has:
          any: [{ kind: return_expression, regex: '^return +false;?$' }, { kind: boolean_literal, regex: '^false$' }]
          matches: first-statement
        not: { has: { matches: second-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule:
        not: { any: [{ kind: comment }, { kind: block_comment }] }
  second-statement:
    nthChild:
      position: 2
      ofRule:
        not: { any: [{ kind: comment }, { kind: block_comment }] }
rule:
  kind: if_expression
  any:
    - has: { field: consequence, matches: gives-true }
      all: [{ has: { field: alternative, matches: gives-false } }]
    - has: { field: consequence, matches: gives-false }
      all: [{ has: { field: alternative, matches: gives-true } }]
  not: { inside: { kind: if_expression, field: alternative } }
