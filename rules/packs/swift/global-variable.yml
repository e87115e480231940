id: swift-global-variable
language: swift
severity: warning
message: Changeable state is global.
note: It outlives the call, so one call can change the next, and any function can change it.
metadata:
  category: warning
  concept: global-variable
  instead: Pass the value as an argument, keep it in an object, or make it a constant.
  mentions: [var]
rule:
  kind: property_declaration
  has: { kind: value_binding_pattern, regex: '^var$' }
  all:
    - has: { field: name, has: { pattern: $NAME } }
    - inside:
        kind: source_file
        has:
          kind: assignment
          all:
            - has:
                kind: directly_assignable_expression
                has:
                  any: [{ pattern: $NAME }, { has: { nthChild: 1, pattern: $NAME } }]
            - inside:
                kind: function_declaration
                not:
                  has: { any: [{ kind: pattern }, { kind: parameter }], has: { pattern: $NAME }, stopBy: end }
                stopBy: end
          stopBy: end
