id: scala-global-variable
language: scala
severity: warning
message: Changeable state is global.
note: It outlives the call, so one call can change the next, and any function can change it.
metadata:
  category: warning
  concept: global-variable
  instead: Pass the value as an argument, keep it in an object, or make it a constant.
  mentions: [var]
rule:
  kind: var_definition
  inside:
    any:
      - kind: compilation_unit
      - kind: template_body
        inside:
          kind: object_definition
          not: { has: { kind: extends_clause, regex: App } }
