id: cpp-catch-all-header
language: cpp
severity: hint
message: >-
  `<bits/stdc++.h>` is included.
note: Only GCC's library has it, and it pulls in every standard header.
metadata:
  category: convention
  concept: wildcard-import
  instead: Include the headers that you use.
  mentions: [bits/]
rule:
  kind: preproc_include
  regex: 'bits/stdc\+\+'
