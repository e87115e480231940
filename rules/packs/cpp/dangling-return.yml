id: cpp-dangling-return
language: cpp
severity: error
message: A function returns a local array.
note: The array is gone when the function ends, so the caller reads memory that is no longer its own.
metadata:
  category: error
  concept: dangling-return
  instead: Let the caller pass the buffer, or allocate it.
  mentions: ['*']
rule:
  all:
    - { kind: return_statement, has: { kind: identifier, pattern: $NAME } }
    - inside:
        kind: function_definition
        has: { field: declarator, kind: pointer_declarator }
        all:
          - has:
              field: body
              has:
                kind: declaration
                not: { has: { kind: storage_class_specifier } }
                has:
                  any:
                    - { kind: array_declarator, has: { field: declarator, pattern: $NAME } }
                    - kind: init_declarator
                      has: { kind: array_declarator, has: { field: declarator, pattern: $NAME } }
        stopBy: end
