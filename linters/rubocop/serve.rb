# Answers each path on stdin with one line of RuboCop's offences.
require "json"

# Only a cop that is off uses this library. Loading it reads /etc/resolv.conf, which Landlock denies.
$LOADED_FEATURES << "resolv.rb"
require "rubocop"

CONFIG = RuboCop::ConfigLoader.configuration_from_file(ARGV.fetch(0))
COPS = RuboCop::Cop::Registry.new(RuboCop::Cop::Registry.global.enabled(CONFIG))
OPTIONS = { ignore_disable_comments: true, raise_error: true }.freeze

def reports(path)
  source = RuboCop::ProcessedSource.from_file(path, CONFIG.target_ruby_version)
  source.config = CONFIG
  source.registry = COPS
  RuboCop::Cop::Team.mobilize(COPS, CONFIG, OPTIONS).investigate(source).offenses.map do |offense|
    { line: offense.line, column: offense.column + 1, rule: offense.cop_name, message: offense.message.scrub }
  end
end

$stdout.sync = true
$stdin.each_line(chomp: true) { |path| puts JSON.generate(reports(path)) }
