id: rust-swallowed-error
language: rust
severity: warning
message: An error is matched and nothing is done.
note: The failure leaves no trace, and the program goes on with a wrong state.
metadata:
  category: warning
  concept: swallowed-exception
  instead: Handle the failure, or let it reach the caller.
  mentions: [Err(]
utils:
  first-statement:
    nthChild:
      position: 1
      ofRule:
        not: { any: [{ kind: line_comment }, { kind: block_comment }] }
rule:
  kind: match_arm
  has: { field: pattern, regex: '^Err\(_[a-z]*\)$' }
  all:
    - has:
        field: value
        any:
          - kind: block
            not: { has: { matches: first-statement } }
          - kind: unit_expression
