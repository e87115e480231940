id: java-suppression
language: java
severity: warning
message: A directive tells a checker to look away.
note: It hides a defect from the tools and leaves it in the code.
metadata:
  category: warning
  concept: suppression
  instead: Fix what the checker reports, and delete the directive.
  mentions: [NOPMD, CHECKSTYLE, noinspection, Suppress, NOSONAR, ast-grep, lizard]
rule:
  any:
    - any: [{ kind: line_comment }, { kind: block_comment }]
      regex: 'NOPMD|CHECKSTYLE[:.]OFF|noinspection|NOSONAR|ast-grep-ignore|lizard forgives'
    - { kind: annotation, regex: '^@SuppressWarnings' }
