"""For the languages whose launcher starts a main function: whether it is that of the tests, and how it failed."""

from dataclasses import replace

from qualikit.errors import Unavailable
from qualikit.languages.driver import Build, Failure, Program
from qualikit.languages.messages import Message, classify
from qualikit.languages.reports import ending, last_note
from qualikit.model import Origin, Source, TaskKind
from qualikit.sandbox import Outcome


def start_of_tests(source: Source) -> int:
    return next((span.start for span in source.spans if span.origin is Origin.TESTS), len(source.text))


def first_line_of_tests(source: Source) -> int:
    return source.text.count("\n", 0, start_of_tests(source)) + 1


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


def explain_by_note(language: str, outcome: Outcome) -> Failure:
    """A note without a code tells where the program chose to exit."""
    note = last_note(outcome)
    if note is None:
        return Failure(ending(outcome))
    if not note.code:
        return Failure(replace(ending(outcome), line=note.line), note.deliberate)
    return Failure(classify(language, note.text, note.code, note.line), note.deliberate)
