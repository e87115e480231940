id: java-string-concat-in-loop
language: java
severity: info
message: A string is built by appending to it in a loop.
note: Each step copies the whole string, so the time grows with the square of its length.
metadata:
  category: refactor
  concept: string-concat-in-loop
  instead: Append to a `StringBuilder`.
  mentions: ['+=']
rule:
  kind: assignment_expression
  has: { field: operator, regex: '^\+=$' }
  all:
    - has: { field: left, pattern: $TEXT }
    - inside:
        any:
          - kind: for_statement
          - kind: enhanced_for_statement
          - kind: while_statement
          - kind: do_statement
        follows:
          kind: local_variable_declaration
          has: { field: type, regex: '^String$' }
          all:
            - has: { field: declarator, has: { field: name, pattern: $TEXT } }
          stopBy: end
        stopBy: end
