id: go-string-concat-in-loop
language: go
severity: info
message: A string is built by appending to it in a loop.
note: Each step copies the whole string, so the time grows with the square of its length.
metadata:
  category: refactor
  concept: string-concat-in-loop
  instead: Write to a `strings.Builder`.
  mentions: ['+=']
rule:
  kind: assignment_statement
  has: { field: operator, regex: '^\+=$' }
  all:
    - has: { field: left, has: { pattern: $TEXT } }
    - inside:
        kind: for_statement
        follows:
          any:
            - kind: short_var_declaration
              has: { field: left, has: { pattern: $TEXT } }
              all: [{ has: { field: right, regex: '^"[^"]*"$' } }]
            - kind: var_declaration
              has:
                has: { field: name, pattern: $TEXT }
                all: [{ has: { field: type, regex: '^string$' } }]
          stopBy: end
        stopBy: end
