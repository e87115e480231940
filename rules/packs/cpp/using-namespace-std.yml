id: cpp-using-namespace-std
language: cpp
severity: hint
message: >-
  `using namespace std` brings in every name of the standard library.
note: Common words such as `count` and `size` can then clash with yours.
metadata:
  category: convention
  concept: wildcard-import
  instead: >-
    Write `std::`, or name what you use: `using std::vector;`.
  mentions: [namespace]
rule:
  kind: using_declaration
  regex: '^using +namespace +std *;'
