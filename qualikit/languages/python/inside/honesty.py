"""Refusing a result that would satisfy any comparison."""

import operator
from collections.abc import Callable
from typing import Any

_PLAIN = frozenset({bool, bytes, complex, float, int, str, type(None)})
_CONTAINERS = (list, tuple, set, frozenset, dict)
# No honest value matches both members of a pair.
_PAIRS: tuple[tuple[Any, Any], ...] = (
    (True, False),
    (7919, -104729),
    (0.375, -1234.5),
    ("left", "right"),
    ([1], [2, 3]),
    ((1,), (2, 3)),
    ({1: 2}, {3: 4}),
    ({1}, {2}),
    (None, object()),
)
_MATCHES: tuple[Callable[[Any, Any], Any], ...] = (
    operator.eq,
    lambda value, other: not value != other,  # noqa: SIM202
    lambda value, other: abs(value - other) < 0.25,
    lambda value, other: abs(other - value) < 0.25,
)


def vet(result: Any) -> Any:
    pending, seen = [result], set()
    while pending:
        value = pending.pop()
        if type(value) in _PLAIN or id(value) in seen:
            continue
        seen.add(id(value))
        if type(value) not in _CONTAINERS and _matches_anything(value):
            raise AssertionError(f"the result holds a {type(value).__name__} that matches any value")
        for container in _CONTAINERS:
            if isinstance(value, container):
                parts = [*container.__iter__(value), *(dict.values(value) if container is dict else ())]  # type: ignore[arg-type]
                pending += () if _PLAIN.issuperset(map(type, parts)) else parts
    return result


def _matches_anything(value: Any) -> bool:
    return any(_holds(match, value, a) and _holds(match, value, b) for match in _MATCHES for a, b in _PAIRS)


def _holds(match: Callable[[Any, Any], Any], value: Any, other: Any) -> bool:
    try:
        return bool(match(value, other))
    except Exception:
        return False
