id: go-global-variable
language: go
severity: warning
message: Changeable state is global.
note: It outlives the call, so one call can change the next, and any function can change it.
metadata:
  category: warning
  concept: global-variable
  instead: Pass the value as an argument, keep it in an object, or make it a constant.
  mentions: [var]
rule:
  kind: var_spec
  not: { inside: { kind: block, stopBy: end } }
  all:
    - has: { field: name, pattern: $NAME }
    - any:
        - not: { has: { field: value, regex: '' } }
        - inside:
            kind: source_file
            has:
              any: [{ kind: assignment_statement }, { kind: inc_statement }, { kind: dec_statement }]
              has:
                nthChild: 1
                any:
                  - pattern: $NAME
                  - has: { pattern: $NAME }
                  - has: { has: { field: operand, pattern: $NAME } }
              stopBy: end
            stopBy: end
