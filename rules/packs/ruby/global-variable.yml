id: ruby-global-variable
language: ruby
severity: warning
message: Changeable state is global.
note: It outlives the call, so one call can change the next, and any function can change it.
metadata:
  category: warning
  concept: global-variable
  instead: Pass the value as an argument, keep it in an object, or make it a constant.
  mentions: [$, '@@']
rule:
  any: [{ kind: assignment }, { kind: operator_assignment }]
  has: { field: left, any: [{ kind: global_variable }, { kind: class_variable }], not: { regex: '^[$]std' } }
