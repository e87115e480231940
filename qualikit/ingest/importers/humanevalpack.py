"""HumanEvalPack: HumanEval-X's problems, each with a correct and a buggy solution."""

from __future__ import annotations

from collections.abc import Iterator

from qualikit.ingest.importers import humaneval_x
from qualikit.ingest.importers.base import Context, Draft, Head, Importer, Role, has, shaped
from qualikit.ingest.rows import Fields

_NAME = "humanevalpack"


class _Problem(humaneval_x.Problem):
    buggy_solution: str | None = None
    docstring: str | None = None


def recognise(head: Head) -> Role | None:
    return Role.TASKS if has(head, "task_id", "prompt", "test", "buggy_solution") else None


def convert(fields: Fields, context: Context) -> Iterator[Draft]:
    problem = shaped(fields, _Problem)
    task = humaneval_x.task_of(problem, _NAME, context) | {"statement": problem.docstring}
    solutions = {"canonical": problem.canonical_solution, "buggy": problem.buggy_solution}
    if not context.file.for_tasks:
        context.remark(
            "its own solutions are scored, as the variants canonical and buggy; --tasks takes the tasks alone"
        )
    yield Draft(
        task, [{"model": _NAME, "variant": name, "completion": text} for name, text in solutions.items() if text]
    )


IMPORTER = Importer(_NAME, recognise, convert)
