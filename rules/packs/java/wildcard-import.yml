id: java-wildcard-import
language: java
severity: hint
message: An import brings in every name of a module.
note: The reader cannot tell where a name comes from, and a new name in the module can clash with yours.
metadata:
  category: convention
  concept: wildcard-import
  instead: Import the names that you use.
  mentions: ['*;']
rule:
  kind: import_declaration
  has: { kind: asterisk }
