id: c-unchecked-allocation
language: c
severity: hint
message: The result of an allocation is never tested.
note: Where memory runs out it is a null pointer, and the next use crashes.
metadata:
  category: convention
  concept: unchecked-allocation
  instead: Test the pointer before using it.
  mentions: [alloc]
utils:
  allocation:
    any:
      - { kind: call_expression, has: { field: function, regex: '^(malloc|calloc|realloc)$' } }
      - kind: cast_expression
        has: { kind: call_expression, has: { field: function, regex: '^(malloc|calloc|realloc)$' } }
  test:
    any:
      - { kind: unary_expression, regex: '^!', has: { pattern: $POINTER } }
      - kind: binary_expression
        has: { field: operator, regex: '^([=!]=|&&|\|\|)$' }
        all: [{ has: { pattern: $POINTER } }]
      - any: [{ kind: parenthesized_expression }, { kind: conditional_expression }]
        has: { nthChild: 1, pattern: $POINTER }
      - kind: call_expression
        has: { field: function, regex: '^assert$' }
        all:
          - has: { field: arguments, has: { pattern: $POINTER } }
rule:
  all:
    - any:
        - kind: init_declarator
          has: { field: value, matches: allocation }
          all:
            - has: { field: declarator, has: { kind: identifier, pattern: $POINTER, stopBy: end } }
        - kind: assignment_expression
          has: { field: right, matches: allocation }
          inside: { kind: expression_statement }
          all: [{ has: { field: left, kind: identifier, pattern: $POINTER } }]
    - inside:
        kind: function_definition
        not: { has: { matches: test, stopBy: end } }
        stopBy: end
