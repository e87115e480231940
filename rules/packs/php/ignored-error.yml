id: php-ignored-error
language: php
severity: warning
message: >-
  `@` hides the errors of an expression.
note: After a failure the program goes on with a meaningless value.
metadata:
  category: warning
  concept: ignored-error
  instead: Test for the failure.
  mentions: ['@']
rule:
  kind: error_suppression_expression
