"""Checking and running Ruby."""

import re
from pathlib import Path

from qualikit.languages.bench import Bench
from qualikit.languages.driver import Build, Failure, Launch, Program
from qualikit.languages.given_tests import first_line_of_tests, start_of_tests
from qualikit.languages.interpreted import Complaint, ask_checker
from qualikit.languages.reports import ending, failure_of, last_note
from qualikit.model import TaskKind
from qualikit.sandbox import Outcome

_INSIDE = Path(__file__).resolve().parent / "inside"
_FLAGS = ("--disable=did_you_mean,error_highlight,syntax_suggest", "-EUTF-8")
_STACK_MIB = 256
_ENV = {"RUBY_THREAD_VM_STACK_SIZE": str(32 << 20)}
_FRAMEWORK = re.compile(r"""^require\s*\(?['"](test/unit|minitest/autorun)['"]""", re.MULTILINE)


class Driver:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._ruby = (bench.prefix / "bin/ruby", *_FLAGS)

    def build(self, program: Program) -> Build:
        file = self._bench.write("solution.rb", program.source.text)
        if errors := ask_checker(self._bench, (*self._ruby, _INSIDE / "check.rb"), str(file), list[Complaint]):
            return Build(tuple(error.message("ruby") for error in errors))
        launcher = (*self._ruby, _INSIDE / "launcher.rb", _preload(program))
        arguments = (program.kind.value, file, str(first_line_of_tests(program.source)))
        if self._bench.can_fork:
            return Build(launch=Launch(arguments, _ENV, (*launcher, "serve"), _STACK_MIB))
        return Build(launch=Launch((*launcher, *arguments), _ENV, stack_mib=_STACK_MIB))

    def explain(self, program: Program, outcome: Outcome) -> Failure:
        note = last_note(outcome)
        if note:
            return failure_of("ruby", program, note)
        return Failure(ending(outcome), out_of_memory="[FATAL] failed to allocate memory" in outcome.stderr)


def _preload(program: Program) -> str:
    """Only what this program is sure to load, so that no missing require is hidden. Each choice has its own server."""
    if program.kind is TaskKind.FUNCTION:
        return "cases"
    framework = _FRAMEWORK.search(program.source.text, start_of_tests(program.source))
    return framework[1] if framework else "nothing"
