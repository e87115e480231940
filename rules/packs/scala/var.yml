id: scala-var
language: scala
severity: hint
message: >-
  `var` declares a variable that can change.
note: The reader must follow every assignment to know its value.
metadata:
  category: convention
  concept: mutable-variable
  instead: Use `val`, with a fold, a comprehension or recursion.
  mentions: [var]
rule:
  kind: var_definition
  inside: { kind: function_definition, stopBy: end }
