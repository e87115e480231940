id: swift-suppression
language: swift
severity: warning
message: A directive tells a checker to look away.
note: It hides a defect from the tools and leaves it in the code.
metadata:
  category: warning
  concept: suppression
  instead: Fix what the checker reports, and delete the directive.
  mentions: [swiftlint, ignore, NOSONAR, ast-grep, lizard]
rule:
  any: [{ kind: comment }, { kind: multiline_comment }]
  regex: 'swiftlint:disable|swift-format-ignore|NOSONAR|ast-grep-ignore|lizard forgives'
