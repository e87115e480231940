id: php-global-variable
language: php
severity: warning
message: Changeable state is global.
note: It outlives the call, so one call can change the next, and any function can change it.
metadata:
  category: warning
  concept: global-variable
  instead: Pass the value as an argument, keep it in an object, or make it a constant.
  mentions: [global, GLOBALS]
rule:
  any: [{ kind: global_declaration }, { kind: variable_name, regex: '^[$]GLOBALS$' }]
