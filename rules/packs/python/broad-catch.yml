id: python-broad-catch
language: python
severity: warning
message: A handler catches every kind of exception.
note: Faults in the program are handled like the failure that was expected, and so stay hidden.
metadata:
  category: warning
  concept: broad-catch
  instead: Catch the types that you expect.
  mentions: [except]
utils:
  idle:
    has:
      kind: block
      has: { any: [{ kind: pass_statement }, { regex: '^\.\.\.$' }], matches: first-statement }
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
  kind: except_clause
  regex: '^except( +(Base)?Exception( +as +[A-Za-z_]+)?)? *:'
  not:
    any: [{ matches: idle }, { has: { kind: raise_statement, stopBy: end } }]
