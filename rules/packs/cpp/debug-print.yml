id: cpp-debug-print
language: cpp
severity: warning
message: Code prints, though the task does not ask for output.
note: The output lands in every caller's console and costs time, and the caller cannot use it.
metadata:
  category: warning
  concept: debug-print
  instead: Return the value, or delete the statement.
  only_if: output-is-not-judged
  mentions: [printf, put, cout, cerr, clog]
utils:
  beside-a-solution:
    inside: { kind: translation_unit, has: { matches: solution, stopBy: end }, stopBy: end }
  error-report:
    regex: '^(fprintf *\( *stderr|(std::)?cerr)'
    inside: { any: [{ kind: if_statement }, { kind: catch_clause }], stopBy: end }
  solution:
    kind: function_definition
    not: { has: { field: declarator, regex: '^[*& ]*main *\(' } }
rule:
  any:
    - { kind: call_expression, has: { field: function, regex: '^(std::)?(printf|puts|putchar)$' } }
    - { kind: call_expression, regex: '^fprintf *\( *std(out|err)' }
    - { kind: binary_expression, has: { field: left, regex: '^(std::)?(cout|cerr|clog)$' } }
  not:
    any:
      - inside:
          kind: function_definition
          has: { field: declarator, regex: '^[*& ]*([mM]ain *\(|[pP]rint|[dD]isplay|[tT]est)' }
          stopBy: end
        matches: beside-a-solution
      - matches: error-report
