id: rust-unsafe-block
language: rust
severity: warning
message: An `unsafe` block switches off the compiler's memory checks.
note: A mistake in it is undefined behaviour, not an error message.
metadata:
  category: warning
  concept: unsafe-block
  instead: Use the safe form of the operation.
  mentions: [unsafe]
rule:
  kind: unsafe_block
