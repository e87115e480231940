id: python-suppression
language: python
severity: warning
message: A directive tells a checker to look away.
note: It hides a defect from the tools and leaves it in the code.
metadata:
  category: warning
  concept: suppression
  instead: Fix what the checker reports, and delete the directive.
  mentions: [noqa, NOQA, pylint, ignore, nosec, NOSONAR, ast-grep, lizard]
rule:
  kind: comment
  regex: 'noqa|NOQA|pylint: *(disable|skip-file)|(type|pyright): *ignore|mypy: *ignore|nosec|NOSONAR|ast-grep-ignore|lizard forgives'
