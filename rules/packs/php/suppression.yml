id: php-suppression
language: php
severity: warning
message: A directive tells a checker to look away.
note: It hides a defect from the tools and leaves it in the code.
metadata:
  category: warning
  concept: suppression
  instead: Fix what the checker reports, and delete the directive.
  mentions: [phpcs, gnore, uppress, NOSONAR, ast-grep, lizard]
rule:
  kind: comment
  regex: 'phpcs:(ignore|disable)|@phpstan-ignore|@psalm-suppress|@SuppressWarnings|@codingStandardsIgnore|NOSONAR|ast-grep-ignore|lizard forgives'
