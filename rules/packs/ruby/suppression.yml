id: ruby-suppression
language: ruby
severity: warning
message: A directive tells a checker to look away.
note: It hides a defect from the tools and leaves it in the code.
metadata:
  category: warning
  concept: suppression
  instead: Fix what the checker reports, and delete the directive.
  mentions: [disable, todo, NOSONAR, ast-grep, lizard]
rule:
  kind: comment
  regex: '(rubocop|standard) *: *(disable|todo)|NOSONAR|ast-grep-ignore|lizard forgives'
