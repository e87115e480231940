module Qualikit
  # Running test-unit and minitest, whether or not the tests ask for it, and stopping at their first failure.
  module Frameworks
    # Their own exit handlers then find the work done.
    module Once
      def run(*) = @passed ||= super
    end

    module TestUnitFaults
      def add_error(fault) = Run.fail_with(fault.exception)

      def add_failure(fault)
        line = fault.location.filter_map { |frame| frame[/solution\.rb:(\d+)/, 1] }.first
        Run.fail_at(line, fault.message.to_s.split.join(" "), "AssertionFailedError")
      end
    end

    module MinitestFaults
      def record(result)
        fault = result.failure
        Run.fail_with(fault.error) if fault && !result.skipped?
        super
      end
    end

    class << self
      def preload(library)
        require library
        return unless library == "test/unit"

        # test-unit loads most of itself only when it runs.
        %w[testcase autorunner collector/descendant ui/console/testrunner].each { require "test/unit/#{it}" }
      end

      def test_classes = (test_unit? ? Test::Unit::TestCase::DESCENDANTS : []) + (minitest? ? Minitest::Runnable.runnables : [])

      def run
        run_test_unit if test_unit?
        run_minitest if minitest?
      end

      private

      def test_unit? = defined?(Test::Unit::TestCase)

      def minitest? = defined?(Minitest::Test)

      def run_test_unit
        require "test/unit/testresult"
        Test::Unit::TestResult.prepend(TestUnitFaults)
        Test::Unit::AutoRunner.singleton_class.prepend(Once)
        failed unless Test::Unit::AutoRunner.run(false, nil, [])
      end

      def run_minitest
        Minitest::CompositeReporter.prepend(MinitestFaults)
        Minitest.singleton_class.prepend(Once)
        failed unless Minitest.run(%w[--seed 0])
      end

      def failed = Run.fail_at(nil, "the test framework reports a failure", "")
    end
  end
end
