id: javascript-var
language: javascript
severity: hint
message: >-
  `var` declares a variable.
note: It is visible in the whole function, also before its line, and all turns of a loop share it.
metadata:
  category: convention
  concept: legacy-declaration
  instead: Use `const` or `let`.
  mentions: [var]
rule:
  any:
    - kind: variable_declaration
      not:
        inside: { kind: program }
        has:
          has: { field: value, any: [{ kind: function_expression }, { kind: arrow_function }] }
    - { kind: for_in_statement, has: { field: kind, regex: '^var$' } }
