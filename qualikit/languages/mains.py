"""For the languages whose launcher starts a main function: whether there is one, and whether it is the tests'."""

from qualikit.errors import Unavailable
from qualikit.languages.driver import Build, Program
from qualikit.languages.given_tests import first_line_of_tests
from qualikit.languages.messages import Message
from qualikit.model import TaskKind
from qualikit.source import Origin


def can_start(program: Program, last_line_of_main: int | None) -> bool:
    """A main function that ends before the tests begin is the solution's own, and would prove nothing."""
    if last_line_of_main is None:
        return False
    return program.kind is not TaskKind.TESTS or last_line_of_main >= first_line_of_tests(program.source)


def lacks_main(program: Program) -> bool:
    """Whether the tests could be started only by a main function that the solution wrote."""
    given = (piece for origin in (Origin.PROMPT, Origin.TESTS) for piece in program.source.pieces(origin))
    return program.kind is TaskKind.TESTS and not any("main" in piece for piece in given)


def without_main(program: Program) -> Build:
    """The build of a program that compiles and cannot be started."""
    if program.kind is TaskKind.UNTESTED:
        return Build()
    tests = "".join(program.source.pieces(Origin.TESTS))
    if program.kind is TaskKind.TESTS and "main" not in tests.lower():
        raise Unavailable("the task's tests have no main function, so nothing would run them; add one that calls them")
    return Build((Message("the program has no main function to start", reason="unknown_name", name="main"),))
