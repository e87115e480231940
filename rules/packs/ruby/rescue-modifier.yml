id: ruby-rescue-modifier
language: ruby
severity: warning
message: A trailing `rescue` catches every standard error.
note: Faults in the program are handled like the failure that was expected, and so stay hidden.
metadata:
  category: warning
  concept: broad-catch
  instead: Catch the types that you expect.
  mentions: [rescue]
rule:
  kind: rescue_modifier
