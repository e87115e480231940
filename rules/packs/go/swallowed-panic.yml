id: go-swallowed-panic
language: go
severity: warning
message: A panic is recovered and nothing is done.
note: The failure leaves no trace, and the program goes on with a wrong state.
metadata:
  category: warning
  concept: swallowed-exception
  instead: Handle the failure, or let it reach the caller.
  mentions: [recover]
rule:
  kind: call_expression
  regex: '^recover\(\)$'
  inside: { kind: expression_statement }
