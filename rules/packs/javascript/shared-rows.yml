id: javascript-shared-rows
language: javascript
severity: error
message: Every row of this table is the same object.
note: A change to one row shows in all of them.
metadata:
  category: error
  concept: shared-rows
  instead: >-
    Make each row anew: `Array.from({ length: n }, () => [])`.
  mentions: ['.fill']
rule:
  kind: call_expression
  has: { field: function, kind: member_expression, has: { field: property, regex: '^fill$' } }
  not:
    inside: { kind: member_expression, has: { field: property, regex: '^map$' } }
  all:
    - has:
        field: arguments
        has: { nthChild: 1, any: [{ kind: array }, { kind: object }, { regex: '^(new +(Array|Set|Map)|Array)\(' }] }
