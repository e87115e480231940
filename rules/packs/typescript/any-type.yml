id: typescript-any-type
language: typescript
severity: warning
message: A type is given as `any`.
note: It switches type checking off for the value and for all that is made from it.
metadata:
  category: warning
  concept: any-type
  instead: Name the type, or use `unknown` and narrow it.
  mentions: [any]
rule:
  kind: predefined_type
  regex: '^any$'
