id: rust-force-unwrap
language: rust
severity: warning
message: An optional value is unwrapped by force.
note: Where the value is absent the program crashes, with no word of why.
metadata:
  category: warning
  concept: force-unwrap
  instead: Use `?`, `if let` or `unwrap_or`; or say why it cannot fail with `expect`.
  mentions: [unwrap]
rule:
  kind: field_identifier
  regex: '^unwrap$'
  inside: { kind: field_expression, inside: { kind: call_expression } }
