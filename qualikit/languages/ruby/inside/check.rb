# Compiles a file without running it. Answers its argument, or without one each line of stdin.

require "json"

def complaints(file)
  RubyVM::InstructionSequence.compile_file(file)
  []
rescue SyntaxError, ArgumentError, EncodingError, SystemStackError => error
  require "prism"
  found = Prism.parse_file(file).errors.map do |problem|
    place = problem.location
    { text: problem.message.scrub, code: problem.type, line: place.start_line, column: place.start_character_column + 1 }
  end
  found.empty? ? [{ text: error.message.scrub, code: error.class.name, line: error.message.scrub[/\.rb:(\d+):/, 1]&.to_i }] : found
end

$VERBOSE = nil
$stdout.sync = true
(ARGV.empty? ? $stdin.each_line(chomp: true) : ARGV).each { |file| puts JSON.generate(complaints(file)) }
