id: ruby-demo-code
language: ruby
severity: info
message: Demonstration code is left beside the solution.
note: It is no part of what was asked for, and whoever uses the solution must first take it out.
metadata:
  category: refactor
  concept: demo-code
  instead: Move the examples into tests, or delete them.
  only_if: output-is-not-judged
  mentions: [puts, print, 'p ', p(, ssert]
utils:
  solution:
    any: [{ kind: method }, { kind: singleton_method }]
    not: { has: { field: name, regex: '^main$' } }
  demo:
    not: { any: [{ kind: method }, { kind: singleton_method }, { kind: class }, { kind: module }] }
    any:
      - matches: showing
      - has:
          matches: showing
          stopBy: { any: [{ kind: method }, { kind: singleton_method }, { kind: class }, { kind: module }] }
  showing:
    any:
      - kind: call
        has: { field: method, regex: '^(puts|print|printf|p|pp)$' }
        not:
          has: { field: receiver, not: { regex: '^([$]std(out|err)|STD(OUT|ERR)|Kernel)$' } }
      - kind: call
        has: { field: method, regex: '^assert' }
        not:
          has: { field: receiver, not: { regex: '^([$]std(out|err)|STD(OUT|ERR)|Kernel)$' } }
rule:
  any: [{ kind: call }, { kind: if }]
  inside: { kind: program, has: { matches: solution, stopBy: end } }
  matches: demo
  not: { follows: { matches: demo, stopBy: end } }
