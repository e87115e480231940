id: ruby-redundant-boolean
language: ruby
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
    any: [{ kind: then }, { kind: else }]
    has:
      any:
        - { kind: return, regex: '^return +true;?$' }
        - { any: [{ kind: 'true' }, { kind: 'false' }], regex: '^true$' }
      matches: first-statement
    not: { has: { matches: second-statement } }
  gives-false:
    any: [{ kind: then }, { kind: else }]
    has:
      any:
        - { kind: return, regex: '^return +false;?$' }
        - { any: [{ kind: 'true' }, { kind: 'false' }], regex: '^false$' }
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
    - kind: if
      any:
        - has: { field: consequence, matches: gives-true }
          all: [{ has: { field: alternative, matches: gives-false } }]
        - has: { field: consequence, matches: gives-false }
          all: [{ has: { field: alternative, matches: gives-true } }]
    - kind: conditional
      has: { field: consequence, regex: '^true$' }
      all: [{ has: { field: alternative, regex: '^false$' } }]
    - kind: conditional
      has: { field: consequence, regex: '^false$' }
      all: [{ has: { field: alternative, regex: '^true$' } }]
