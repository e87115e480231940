id: go-suppression
language: go
severity: warning
message: A directive tells a checker to look away.
note: It hides a defect from the tools and leaves it in the code.
metadata:
  category: warning
  concept: suppression
  instead: Fix what the checker reports, and delete the directive.
  mentions: [lint, revive, nosec, NOSONAR, ast-grep, lizard]
rule:
  kind: comment
  regex: 'nolint|lint:(file-)?ignore|revive:disable|#nosec|NOSONAR|ast-grep-ignore|lizard forgives'
