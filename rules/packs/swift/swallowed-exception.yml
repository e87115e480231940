id: swift-swallowed-exception
language: swift
severity: warning
message: An exception is caught and nothing is done.
note: The failure leaves no trace, and the program goes on with a wrong state.
metadata:
  category: warning
  concept: swallowed-exception
  instead: Handle the failure, or let it reach the caller.
  mentions: [catch]
rule:
  kind: catch_block
  not: { has: { kind: statements } }
