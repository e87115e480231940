id: rust-debug-print
language: rust
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: [print, dbg]
utils:
  beside-a-solution:
    inside: { kind: source_file, has: { matches: solution, stopBy: end }, stopBy: end }
  error-report:
    regex: '^eprint'
    inside: { any: [{ kind: if_expression }, { kind: match_arm }], stopBy: end }
  solution:
    kind: function_item
    not: { has: { field: name, regex: '^main$' } }
rule:
  kind: macro_invocation
  has: { field: macro, regex: '^(e?print(ln)?|dbg)$' }
  not:
    any:
      - inside:
          kind: function_item
          has: { field: name, regex: '^([mM]ain$|[pP]rint|[dD]isplay|[tT]est)' }
          stopBy: end
        matches: beside-a-solution
      - matches: error-report
