"""Write small archives, and gather what the reader makes of them."""

import json
from dataclasses import dataclass
from pathlib import Path

from qualikit.ingest import Entry, InputFile, Notice, Problem, ReadOptions, read_archives
from qualikit.model import Sample, Task

SAMPLE = {"model": "terse", "task_id": "double", "language": "python", "code": "def double(n):\n    return 2 * n\n"}
PROBLEM = {
    "task_id": "HumanEval/7",
    "prompt": 'def double(n):\n    """Twice n."""\n',
    "entry_point": "double",
    "canonical_solution": "    return n + n\n",
    "test": "def check(candidate):\n    assert candidate(2) == 4\n",
}


@dataclass
class Reading:
    samples: list[Sample]
    tasks: list[Task]
    problems: list[Problem]
    notices: str
    files: list[InputFile]
    places: list[str]


def read_all(*archives: Path, **options) -> Reading:
    events = list(read_archives(archives, ReadOptions(**options)))
    entries = [event for event in events if isinstance(event, Entry)]
    return Reading(
        [entry.record for entry in entries if isinstance(entry.record, Sample)],
        [entry.record for entry in entries if isinstance(entry.record, Task)],
        [event for event in events if isinstance(event, Problem)],
        "\n".join(event.message for event in events if isinstance(event, Notice)),
        [event for event in events if isinstance(event, InputFile)],
        [entry.where for entry in entries],
    )


def read(*archives: Path, **options) -> Reading:
    """Read archives that must be valid."""
    reading = read_all(*archives, **options)
    assert reading.problems == []
    return reading


def write(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_lines(path: Path, *records: object) -> Path:
    return write(path, "".join(json.dumps(record) + "\n" for record in records))
