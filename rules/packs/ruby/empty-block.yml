id: ruby-empty-block
language: ruby
severity: info
message: An `if` has an empty body.
note: Either something is missing, or the condition is written the wrong way round.
metadata:
  category: refactor
  concept: empty-block
  instead: Fill the body in, invert the condition, or delete the branch.
utils:
  first-statement:
    nthChild:
      position: 1
      ofRule: { not: { kind: comment } }
rule:
  any: [{ kind: if }, { kind: unless }]
  not:
    any:
      - has: { field: consequence, has: { matches: first-statement } }
      - has: { field: alternative, kind: elsif }
