"""What an audit can say of a task."""

from dataclasses import dataclass
from enum import StrEnum


class Severity(StrEnum):
    """`broken` tests give wrong verdicts, and `weak` ones let wrong code pass. `unchecked` is the machine's doing."""

    BROKEN = "broken"
    WEAK = "weak"
    UNCHECKED = "unchecked"


@dataclass(frozen=True, slots=True)
class Fault:
    severity: Severity
    check: str
    detail: str


@dataclass(frozen=True, slots=True)
class TaskAudit:
    """`mutants` counts those that passed the gate, and `caught` those of them that the tests failed."""

    task_id: str
    language: str
    faults: tuple[Fault, ...]
    has_reference: bool = False
    mutants: int = 0
    caught: int = 0
