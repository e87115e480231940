"""Where the tests of a compiled program begin, and whether its main function is theirs."""

from qualikit.errors import Unavailable
from qualikit.languages.driver import Build, Program
from qualikit.languages.messages import Message
from qualikit.model import Origin, Source, TaskKind


def start_of_tests(source: Source) -> int:
    return next((span.start for span in source.spans if span.origin is Origin.TESTS), len(source.text))


def first_line_of_tests(source: Source) -> int:
    return source.text.count("\n", 0, start_of_tests(source)) + 1


def can_start(program: Program, last_line_of_main: int | None) -> bool:
    """A main function that ends before the tests begin is the solution's own, and would prove nothing."""
    if last_line_of_main is None:
        return False
    return program.kind is not TaskKind.TESTS or last_line_of_main >= first_line_of_tests(program.source)


def without_main(program: Program) -> Build:
    """The build of a program that compiles and cannot be started."""
    if program.kind is TaskKind.UNTESTED:
        return Build()
    tests = "".join(program.source.pieces(Origin.TESTS))
    if program.kind is TaskKind.TESTS and "main" not in tests.lower():
        raise Unavailable("the task's tests have no main function, so nothing would run them; add one that calls them")
    return Build((Message("the program has no main function to start", reason="unknown_name", name="main"),))
