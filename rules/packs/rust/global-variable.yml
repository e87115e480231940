id: rust-global-variable
language: rust
severity: warning
message: Changeable state is global.
note: It outlives the call, so one call can change the next, and any function can change it.
metadata:
  category: warning
  concept: global-variable
  instead: Pass the value as an argument, keep it in an object, or make it a constant.
  mentions: [static]
rule:
  kind: static_item
  has: { kind: mutable_specifier }
