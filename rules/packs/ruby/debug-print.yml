id: ruby-debug-print
language: ruby
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: [puts, print, 'p ', p(]
utils:
  beside-a-solution:
    inside: { kind: program, has: { matches: solution, stopBy: end }, stopBy: end }
  solution:
    any: [{ kind: method }, { kind: singleton_method }]
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: call
  has: { field: method, regex: '^(puts|print|printf|p|pp)$' }
  not:
    any:
      - has: { field: receiver, not: { regex: '^([$]std(out|err)|STD(OUT|ERR)|Kernel)$' } }
      - any:
          - inside:
              any: [{ kind: method }, { kind: singleton_method }]
              has: { field: name, regex: '^([mM]ain$|[pP]rint|[dD]isplay|[tT]est)' }
              stopBy: end
          - not:
              inside: { any: [{ kind: method }, { kind: singleton_method }], stopBy: end }
        matches: beside-a-solution
