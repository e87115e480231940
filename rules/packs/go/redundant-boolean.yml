id: go-redundant-boolean
language: go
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
      kind: statement_list
      has: { kind: return_statement, regex: '^return +true;?$', matches: first-statement }
      not: { has: { matches: second-statement } }
  gives-false:
    kind: block
    has:
      kind: statement_list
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
  kind: if_statement
  any:
    - has: { field: consequence, matches: gives-true }
      all: [{ has: { field: alternative, matches: gives-false } }]
    - has: { field: consequence, matches: gives-false }
      all: [{ has: { field: alternative, matches: gives-true } }]
  not: { inside: { kind: if_statement, field: alternative } }
