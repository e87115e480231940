id: python-shared-rows
language: python
severity: error
message: Every row of this table is the same object.
note: A change to one row shows in all of them.
metadata:
  category: error
  concept: shared-rows
  instead: >-
    Make each row anew: `[[0] * n for _ in range(m)]`.
  mentions: ['[[', '[{', '[ [']
rule:
  kind: binary_operator
  has: { field: operator, regex: '^\*$' }
  all:
    - has:
        field: left
        kind: list
        has:
          any:
            - kind: list
            - kind: dictionary
            - kind: list_comprehension
            - { kind: binary_operator, has: { field: left, kind: list } }
