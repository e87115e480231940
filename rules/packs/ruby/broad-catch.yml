id: ruby-broad-catch
language: ruby
severity: warning
message: A handler catches every kind of exception.
note: Faults in the program are handled like the failure that was expected, and so stay hidden.
metadata:
  category: warning
  concept: broad-catch
  instead: Catch the types that you expect.
  mentions: [rescue]
utils:
  idle:
    not:
      has: { field: body, has: { matches: first-statement } }
  first-statement:
    nthChild:
      position: 1
      ofRule: { not: { kind: comment } }
rule:
  kind: rescue
  has: { kind: exceptions, regex: '^Exception$' }
  not:
    any:
      - matches: idle
      - has:
          kind: call
          has: { field: method, regex: '^raise$' }
          not:
            has: { field: receiver, not: { regex: '^([$]std(out|err)|STD(OUT|ERR)|Kernel)$' } }
          stopBy: end
