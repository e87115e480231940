id: rust-suppression
language: rust
severity: warning
message: A directive tells a checker to look away.
note: It hides a defect from the tools and leaves it in the code.
metadata:
  category: warning
  concept: suppression
  instead: Fix what the checker reports, and delete the directive.
  mentions: [allow, expect, NOSONAR, ast-grep, lizard]
rule:
  any:
    - { any: [{ kind: line_comment }, { kind: block_comment }], regex: 'NOSONAR|ast-grep-ignore|lizard forgives' }
    - { kind: attribute, regex: '^(allow|expect) *\(' }
