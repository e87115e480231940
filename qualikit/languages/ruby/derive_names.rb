# Prints `names.json`: the constants and core methods that each library adds. Run it with the toolchain's Ruby.

# A name that two libraries bring goes to the first.
LIBRARIES = %w[
  date time singleton forwardable prime matrix bigdecimal bigdecimal/util stringio strscan digest base64 securerandom
  ostruct json yaml csv benchmark timeout tsort shellwords delegate socket ipaddr uri erb zlib etc fileutils tempfile
  logger openssl optparse ripper test/unit minitest/autorun
].freeze
CORE = [Integer, Float, String, Array, Hash, Time].freeze

def names
  Object.constants + CORE.flat_map(&:instance_methods) + Time.singleton_methods
end

def added_by(library)
  IO.popen("-") do |child|
    next child.read.split if child

    before = names
    require library
    puts (names - before).uniq.grep(/\A[A-Za-z]\w+\??\z/).sort
    $stdout.flush
    exit!
  end
end

seen = []
table = LIBRARIES.to_h do |library|
  fresh = added_by(library) - seen
  seen.concat(fresh)
  ["require '#{library}'", fresh.join(" ")]
end
require "json"
puts JSON.pretty_generate(table)
