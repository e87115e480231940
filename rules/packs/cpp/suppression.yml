id: cpp-suppression
language: cpp
severity: warning
message: A directive tells a checker to look away.
note: It hides a defect from the tools and leaves it in the code.
metadata:
  category: warning
  concept: suppression
  instead: Fix what the checker reports, and delete the directive.
  mentions: [NOLINT, suppress, pragma, NOSONAR, ast-grep, lizard]
rule:
  any:
    - { kind: comment, regex: 'NOLINT|cppcheck-suppress|NOSONAR|ast-grep-ignore|lizard forgives' }
    - { kind: preproc_call, regex: '^# *pragma +(GCC|clang) +diagnostic +ignored' }
