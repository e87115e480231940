id: swift-redundant-boolean
language: swift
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
    kind: statements
    has: { kind: control_transfer_statement, regex: '^return +true;?$', matches: first-statement }
    not: { has: { matches: second-statement } }
  gives-false:
    kind: statements
    has: { kind: control_transfer_statement, regex: '^return +false;?$', matches: first-statement }
    not: { has: { matches: second-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule:
        not: { any: [{ kind: comment }, { kind: multiline_comment }] }
  second-statement:
    nthChild:
      position: 2
      ofRule:
        not: { any: [{ kind: comment }, { kind: multiline_comment }] }
rule:
  any:
    - kind: if_statement
      any:
        - has:
            matches: gives-true
            not: { follows: { kind: else, stopBy: end } }
          all:
            - has: { matches: gives-false, follows: { kind: else, stopBy: end } }
        - has:
            matches: gives-false
            not: { follows: { kind: else, stopBy: end } }
          all:
            - has: { matches: gives-true, follows: { kind: else, stopBy: end } }
      not:
        any: [{ follows: { kind: else } }, { has: { kind: value_binding_pattern } }]
    - kind: ternary_expression
      has: { field: if_true, regex: '^true$' }
      all: [{ has: { field: if_false, regex: '^false$' } }]
    - kind: ternary_expression
      has: { field: if_true, regex: '^false$' }
      all: [{ has: { field: if_false, regex: '^true$' } }]
