id: scala-suppression
language: scala
severity: warning
message: A directive tells a checker to look away.
note: It hides a defect from the tools and leaves it in the code.
metadata:
  category: warning
  concept: suppression
  instead: Fix what the checker reports, and delete the directive.
  mentions: [scalafix, scalastyle, nowarn, Suppress, NOSONAR, ast-grep, lizard]
rule:
  any:
    - any: [{ kind: comment }, { kind: block_comment }]
      regex: 'scalafix:(ok|off)|scalastyle:(off|ignore)|NOSONAR|ast-grep-ignore|lizard forgives'
    - { kind: annotation, regex: '^@([a-z.]*)(nowarn|SuppressWarnings)' }
