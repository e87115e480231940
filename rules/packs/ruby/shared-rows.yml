id: ruby-shared-rows
language: ruby
severity: error
message: Every row of this table is the same object.
note: A change to one row shows in all of them.
metadata:
  category: error
  concept: shared-rows
  instead: >-
    Make each row in a block: `Array.new(n) { [] }`.
  mentions: [Array.new]
rule:
  kind: call
  regex: '^Array\.new'
  has:
    field: arguments
    has: { nthChild: 2, any: [{ kind: array }, { kind: hash }, { regex: '^Array\.new' }] }
