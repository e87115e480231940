id: go-goto
language: go
severity: info
message: >-
  `goto` jumps to a label.
note: The reader must search the function to learn how a line is reached.
metadata:
  category: refactor
  concept: goto
  instead: Use a loop, or move the code into a function and return.
  mentions: [goto]
rule:
  kind: goto_statement
