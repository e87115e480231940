id: go-ignored-error
language: go
severity: warning
message: An error is discarded.
note: After a failure the program goes on with a meaningless value.
metadata:
  category: warning
  concept: ignored-error
  instead: Check the error.
  mentions: [', _', ',_']
rule:
  any: [{ kind: short_var_declaration }, { kind: assignment_statement }]
  has: { field: left, regex: ', *_$' }
  all:
    - has:
        field: right
        has:
          kind: call_expression
          has:
            field: function
            regex: '^(strconv\.(Atoi|Parse[A-Za-z]+)|(os|io|ioutil|json|hex)\.[A-Z][A-Za-z]+|time\.Parse|regexp\.(Compile|MatchString)|[A-Za-z]+\.Read(String|Line|Bytes))$'
