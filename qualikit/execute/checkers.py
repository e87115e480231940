"""A task's checker: a whole program that says whether an answer is right."""

import json
from typing import Any

from qualikit.errors import Unavailable
from qualikit.execute.runs import Check
from qualikit.execute.trial import Court
from qualikit.languages.driver import Program, facts, harness
from qualikit.model import Case, Checker, TaskKind
from qualikit.source import Origin, Source


def build_checker(court: Court, checker: Checker) -> Check:
    """It reads `{"input", "expected", "actual"}` as JSON from stdin, and prints `accepted` or `rejected` first.

    A checker that crashes, as one may on a malformed answer, rejects it, provided that it accepts the expected one.
    """
    source = harness(court.language).for_stdio(Source.of(checker.code, Origin.TESTS))
    court.bench.clear()
    build = court.driver.build(Program(source, TaskKind.STDIO, facts(court.language).flags))
    if build.launch is None:
        raise Unavailable(f"the task's checker does not build: {build.errors[0].text}; mend the task")
    launch = build.launch

    def ask(case: Case, actual: Any) -> str:
        given = case.stdin if case.args is None else case.args
        question = {"input": given, "expected": _expected(case), "actual": actual}
        outcome = court.bench.run(launch, stdin=json.dumps(question).encode())
        return next(iter(outcome.stdout.lower().split()), "") if outcome.ok else ""

    def check(case: Case, actual: Any) -> bool:
        word = ask(case, actual)
        if word != "accepted" and ask(case, _expected(case)) != "accepted":
            raise Unavailable("the task's checker does not print `accepted` for the expected answer; mend the task")
        return word == "accepted"

    return check


def _expected(case: Case) -> Any:
    return case.stdout if case.args is None else case.expected
