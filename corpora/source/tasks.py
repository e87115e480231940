"""Turn problems into task records, with each small case confirmed by the second solution."""

import importlib
import math
import pkgutil
from collections.abc import Iterable
from typing import Any

from . import core
from .draw import Draw
from .problem import Args, Problem

DRAWN_CASES = 36
LARGEST_DRAW = 9


def problems() -> list[Problem]:
    names = sorted(module.name for module in pkgutil.iter_modules(core.__path__))
    modules = [importlib.import_module(f"{core.__name__}.{name}") for name in names]
    return [value for module in modules for value in vars(module).values() if isinstance(value, Problem)]


def core_task(problem: Problem) -> dict[str, Any]:
    draw = Draw(problem.task_id)
    small = _small_inputs(problem, draw, DRAWN_CASES)
    cases = [confirmed_case(problem, args) for args in small]
    cases += [{"args": list(args), "expected": problem.solve(args)} for args in problem.spec.large(draw)]
    return _record(problem, cases)


def demo_task(problem: Problem) -> dict[str, Any]:
    small = _small_inputs(problem, Draw(problem.task_id), 3)
    return _record(problem, [confirmed_case(problem, args) for args in small])


def confirmed_case(problem: Problem, args: Args) -> dict[str, Any]:
    expected, other = problem.solve(args), problem.solve_again(args)
    if not same_answer(expected, other, problem.spec.compare):
        raise ValueError(f"{problem.task_id}: on {args} the reference gives {expected}, the second solution {other}")
    return {"args": list(args), "expected": expected}


def same_answer(first: Any, second: Any, compare: str) -> bool:
    if isinstance(first, float):
        return math.isclose(first, second, abs_tol=1e-9)
    if compare == "unordered_deep":
        return sorted(map(sorted, first)) == sorted(map(sorted, second))
    if compare == "unordered":
        return sorted(first) == sorted(second)
    return bool(first == second)


def _small_inputs(problem: Problem, draw: Draw, drawn: int) -> Iterable[Args]:
    inputs = {repr(args): args for args in (*problem.spec.examples, *problem.spec.edges)}
    wanted = len(inputs) + drawn
    while len(inputs) < wanted:
        args = problem.spec.draw(draw, draw.randint(2, LARGEST_DRAW))
        inputs.setdefault(repr(args), args)
    return inputs.values()


def _record(problem: Problem, cases: list[dict[str, Any]]) -> dict[str, Any]:
    for case in cases[: len(problem.spec.examples)]:
        case["public"] = True
    return {
        "task_id": problem.task_id,
        "difficulty": problem.spec.difficulty,
        "topics": problem.spec.topics.split(),
        "statement": problem.statement,
        "signature": problem.signature,
        "compare": problem.spec.compare,
        "reference": problem.reference,
        "reference_language": "python",
        "cases": cases,
    }
