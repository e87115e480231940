"""EvalPlus: HumanEval+ and MBPP+ problems, samples and results. `evalplus-base` leaves out the extended inputs."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec

from qualikit.ingest.events import Invalid
from qualikit.ingest.importers import human_eval
from qualikit.ingest.importers.base import Context, Draft, Head, Importer, Role, has, others, shaped
from qualikit.ingest.importers.naming import arm_from_file, mbpp_id
from qualikit.ingest.importers.texts import python_text
from qualikit.ingest.rows import Fields
from qualikit.model import Verdict

_TASK_FILE = "HumanEvalPlus.jsonl.gz or MbppPlus.jsonl.gz"
_VERDICTS = {"pass": Verdict.ACCEPTED, "timeout": Verdict.TIME_LIMIT}

# The comparison gets a namespace of its own, because solutions define names such as `sum` and `check`.
_TESTS = """\
_evalplus: dict = {{}}
exec({checker!r}, _evalplus)
_failure = _evalplus["first_failure"]({name}, {name!r}, {reference!r}, {inputs!r}, {shapes!r}, {oracle!r}, {atol!r})
assert not _failure, _failure
"""


class _Problem(msgspec.Struct):
    task_id: str
    prompt: str
    entry_point: str
    canonical_solution: str
    base_input: list[list[Any]]
    # One MBPP+ task has an empty object here.
    plus_input: list[list[Any]] | dict[str, Any] = []
    atol: float | None = None


class _Sample(msgspec.Struct):
    task_id: str
    solution: str | None


class _Result(msgspec.Struct):
    solution: str
    base_status: str
    plus_status: str | None = None


class _Results(msgspec.Struct):
    eval: dict[str, list[_Result] | dict[str, Any]]


class _Facts(msgspec.Struct):
    oracles: dict[str, dict[str, list[str]]]
    shapes: dict[str, dict[str, list[int]]]


def recognise(head: Head) -> Role | None:
    if has(head, "task_id", "base_input"):
        return Role.TASKS
    if has(head, "eval", "hash"):
        return Role.RESULTS
    is_sample = "solution" in head and str(head.get("task_id")).startswith(("HumanEval/", "Mbpp/"))
    return Role.SAMPLES if is_sample and "language" not in head else None


def convert(fields: Fields, context: Context, *, plus: bool) -> Iterator[Draft]:
    if context.role is Role.TASKS:
        context.remark(
            "base and plus inputs; --format evalplus-base runs the base ones" if plus else "base inputs only"
        )
        yield Draft(_task(shaped(fields, _Problem), plus))
    elif context.role is Role.RESULTS:
        yield Draft(samples=_results(shaped(fields, _Results), context, plus))
    elif "solution" in fields:
        sample = shaped(fields, _Sample)
        kept = {name: value for name, value in others(fields, _Sample).items() if name != "completion"}
        yield Draft(samples=[kept | _sample(sample.task_id, sample.solution or "", context, fields.get("model"))])
    else:
        yield from human_eval.convert(fields, context)


@cache
def _facts() -> _Facts:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=_Facts)


def _task(problem: _Problem, plus: bool) -> Fields:
    if not problem.entry_point.isidentifier():
        raise Invalid("must be the name of a function", "entry_point")
    data_set, _, number = problem.task_id.partition("/")
    oracles, shapes = _facts().oracles.get(data_set, {}), _facts().shapes.get(data_set, {})
    reference = problem.prompt + problem.canonical_solution
    tests = _TESTS.format(
        checker=Path(__file__).with_name("evalplus_check.py").read_text("utf-8"),
        name=problem.entry_point,
        reference=reference,
        inputs=json.dumps([*problem.base_input, *(problem.plus_input if plus else ())], separators=(",", ":")),
        shapes=next((shape.split(", ") for shape, tasks in shapes.items() if number in map(str, tasks)), []),
        oracle=next((oracle for oracle, names in oracles.items() if problem.entry_point in names), ""),
        atol=problem.atol or 0,
    )
    return {
        "task_id": problem.task_id,
        "problem": mbpp_id(number) if data_set == "Mbpp" else None,
        "language": "python",
        "prompt": problem.prompt,
        "entry_point": problem.entry_point,
        "reference": reference,
        "tests": tests,
        "profile": "evalplus",
    }


def _sample(task_id: str, solution: str, context: Context, model: object = None) -> Fields:
    task = context.wanted_task(task_id, "python", _TASK_FILE)
    sample = {"task_id": task_id, "language": "python"} | arm_from_file(context, "python", model)
    if not re.search(r"\.raw\b", context.file.name):
        return sample | python_text(solution, task, "code")
    context.remark("unsanitised replies are an arm of their own, with the variant raw")
    return sample | {"response": solution, "variant": f"{sample.get('variant', '')} raw".strip()}


def _results(results: _Results, context: Context, plus: bool) -> Iterator[Fields]:
    for task_id, attempts in results.eval.items():
        if isinstance(attempts, dict):
            context.leave_out(context.file.label, "results in EvalPlus's older layout; score its samples file")
            return
        task = context.catalogue.find(task_id, "python")
        with_plus = plus and not (task and task.profile == human_eval.PROFILE)
        for result in attempts:
            status = result.plus_status if with_plus and result.base_status == "pass" else result.base_status
            if status is None:
                context.remark("no plus results were recorded; --format evalplus-base shows the base ones")
            verdict = None if status is None else _VERDICTS.get(status, Verdict.FAILED)
            statuses = {"verdict": verdict, "base_status": result.base_status, "plus_status": result.plus_status}
            yield _sample(task_id, result.solution, context) | statuses


IMPORTER = Importer("evalplus", recognise, partial(convert, plus=True))
BASE_IMPORTER = Importer("evalplus-base", recognise, partial(convert, plus=False))
