id: swift-force-unwrap
language: swift
severity: warning
message: An optional value is unwrapped by force.
note: Where the value is absent the program crashes, with no word of why.
metadata:
  category: warning
  concept: force-unwrap
  instead: Use `if let`, `guard let` or `??`.
  mentions: ['!']
rule:
  any:
    - { kind: bang, inside: { kind: postfix_expression } }
    - { any: [{ kind: try_operator }, { kind: as_operator }], regex: '!$' }
