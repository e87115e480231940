id: python-swallowed-exception
language: python
severity: warning
message: An exception is caught and nothing is done.
note: The failure leaves no trace, and the program goes on with a wrong state.
metadata:
  category: warning
  concept: swallowed-exception
  instead: Handle the failure, or let it reach the caller.
  mentions: [except]
utils:
  first-statement:
    nthChild:
      position: 1
      ofRule: { not: { kind: comment } }
  second-statement:
    nthChild:
      position: 2
      ofRule: { not: { kind: comment } }
rule:
  kind: except_clause
  has:
    kind: block
    has: { any: [{ kind: pass_statement }, { regex: '^\.\.\.$' }], matches: first-statement }
    not: { has: { matches: second-statement } }
  not: { regex: '^except +(EOFError|StopIteration)' }
