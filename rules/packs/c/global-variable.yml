id: c-global-variable
language: c
severity: warning
message: Changeable state is global.
note: It outlives the call, so one call can change the next, and any function can change it.
metadata:
  category: warning
  concept: global-variable
  instead: Pass the value as an argument, keep it in an object, or make it a constant.
rule:
  kind: declaration
  inside: { kind: translation_unit }
  not:
    any:
      - has:
          any: [{ kind: type_qualifier }, { kind: storage_class_specifier }]
          regex: '^(const|constexpr|extern)$'
      - has:
          field: declarator
          any:
            - kind: function_declarator
            - has: { kind: function_declarator }
            - has: { has: { kind: function_declarator } }
