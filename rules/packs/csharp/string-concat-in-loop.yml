id: csharp-string-concat-in-loop
language: csharp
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
          - kind: foreach_statement
          - kind: while_statement
          - kind: do_statement
        follows:
          kind: local_declaration_statement
          has:
            has:
              kind: variable_declarator
              has: { field: name, pattern: $TEXT }
              any:
                - has: { kind: string_literal }
                - inside: { has: { field: type, regex: '^[sS]tring$' } }
          stopBy: end
        stopBy: end
