id: javascript-suppression
language: javascript
severity: warning
message: A directive tells a checker to look away.
note: It hides a defect from the tools and leaves it in the code.
metadata:
  category: warning
  concept: suppression
  instead: Fix what the checker reports, and delete the directive.
  mentions: [disable, ignore, '@ts-', NOSONAR, ast-grep, lizard]
rule:
  kind: comment
  regex: '(es|ox)lint-disable|biome-ignore|jshint ignore|@ts-(ignore|nocheck|expect-error)|NOSONAR|ast-grep-ignore|lizard forgives'
