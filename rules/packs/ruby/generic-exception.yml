id: ruby-generic-exception
language: ruby
severity: warning
message: A generic exception is raised.
note: A caller cannot catch this failure without catching every other one too.
metadata:
  category: warning
  concept: generic-exception
  instead: Raise a class that names the failure, such as `ArgumentError`.
  mentions: [raise, fail]
rule:
  kind: call
  has: { field: method, regex: '^(raise|fail)$' }
  not:
    any:
      - has: { field: receiver, not: { regex: '^([$]std(out|err)|STD(OUT|ERR)|Kernel)$' } }
      - regex: '(?i-u)not ?(yet )?implemented|unimplemented|todo|implement (me|this)'
  all: [{ has: { field: arguments, regex: '^\(?(["'']|(Exception|RuntimeError|StandardError)($|[ ,.)]))' } }]
