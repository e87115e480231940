id: ruby-unreachable-code
language: ruby
severity: warning
message: This statement follows a jump and can never run.
note: Either it was meant to run and the logic is wrong, or it misleads the reader.
metadata:
  category: warning
  concept: unreachable-code
  instead: Move it before the jump, or delete it.
rule:
  any:
    - kind: call
    - kind: assignment
    - kind: operator_assignment
    - kind: return
    - kind: identifier
    - kind: binary
    - kind: if
    - kind: while
    - kind: 'true'
    - kind: 'false'
    - kind: integer
  follows:
    any: [{ kind: return }, { kind: break }, { kind: next }]
    stopBy: { not: { kind: comment } }
