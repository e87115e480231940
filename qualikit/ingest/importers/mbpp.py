"""MBPP's problems, as the hub holds them and as lm-eval and Inspect copy them into their logs."""

from __future__ import annotations

from collections.abc import Iterator

import msgspec

from qualikit.ingest.importers import human_eval
from qualikit.ingest.importers.base import Context, Draft, Head, Importer, Role, has, shaped
from qualikit.ingest.importers.naming import mbpp_id
from qualikit.ingest.rows import Fields


class _Problem(msgspec.Struct):
    task_id: int
    test_list: list[str]
    text: str | None = None
    prompt: str | None = None
    code: str | None = None
    test_imports: list[str] | None = None
    test_setup_code: str | None = None


def recognise(head: Head) -> Role | None:
    return Role.TASKS if has(head, "task_id", "test_list") and "model" not in head else None


def task_of(fields: Fields) -> Fields:
    problem = shaped(fields, _Problem)
    lines = [*(problem.test_imports or ()), problem.test_setup_code, *problem.test_list]
    return {
        "task_id": mbpp_id(problem.task_id),
        "source_id": str(problem.task_id),
        "language": "python",
        "statement": problem.text or problem.prompt,
        "reference": problem.code,
        "tests": "".join(f"{line}\n" for line in lines if line),
        "profile": human_eval.PROFILE,
    }


def embedded_task(fields: Fields) -> Fields | None:
    """The task in a harness's copy of a data set's row, if that is shaped like HumanEval's or MBPP's."""
    if human_eval.is_problem(fields):
        return human_eval.task_of(fields)
    return task_of(fields) if "test_list" in fields else None


def convert(fields: Fields, context: Context) -> Iterator[Draft]:
    yield Draft(task_of(fields))


IMPORTER = Importer("mbpp", recognise, convert)
