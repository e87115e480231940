id: java-force-unwrap
language: java
severity: warning
message: An optional value is unwrapped by force.
note: Where the value is absent the program crashes, with no word of why.
metadata:
  category: warning
  concept: force-unwrap
  instead: Use `orElse`, or `orElseThrow` with a reason.
  mentions: ['.get()', '.getAs']
rule:
  kind: method_invocation
  has: { field: name, regex: '^get(As(Int|Long|Double))?$' }
  all:
    - has: { field: arguments, regex: '^\(\)$' }
    - has:
        field: object
        kind: method_invocation
        has: { field: name, regex: '^(max|min|average|findFirst|findAny|reduce)$' }
