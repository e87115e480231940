"""What an importer is, what it is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeVar

import msgspec

from qualikit.ingest import values
from qualikit.ingest.catalogue import Catalogue, KnownTask
from qualikit.ingest.events import Invalid, ReadOptions
from qualikit.ingest.files import ArchiveFile
from qualikit.ingest.rows import Fields

T = TypeVar("T")
Head = Mapping[str, Any]


class Role(IntEnum):
    """What a file holds. Files are read in this order: samples need their tasks, and results stand in for samples."""

    TASKS = 0
    RESULTS = 1
    SAMPLES = 2


@dataclass(frozen=True, slots=True)
class Draft:
    """Records in the archive format, not yet validated. Samples that come with a task take its id and language."""

    task: Fields | None = None
    samples: Iterable[Fields] = ()


class TasksNeeded(Invalid):
    """No sample of the file can be used until the user supplies its tasks."""

    def __init__(self, task_file: str) -> None:
        super().__init__(f"these samples come without their tasks; pass {task_file} with --tasks")


@dataclass(slots=True)
class Context:
    """One file's reading. `position` counts its records from 0, and `memory` is the importer's own, for this file."""

    file: ArchiveFile
    role: Role
    options: ReadOptions
    catalogue: Catalogue
    siblings: list[ArchiveFile]
    records: Callable[[ArchiveFile], Iterable[Fields]]
    position: int = 0
    remarks: dict[str, None] = field(default_factory=dict)
    left_out: list[tuple[str, str]] = field(default_factory=list)
    memory: dict[str, Any] = field(default_factory=dict)

    def remark(self, text: str) -> None:
        """Add to the notice that says how the file was read."""
        self.remarks[text] = None

    def leave_out(self, name: str, reason: str) -> None:
        """List a record that is valid in its source but holds nothing to score."""
        self.left_out.append((name, reason))

    def model(self, name: str, origin: str) -> str:
        """The model's name, unless the user gave one. The user is told where it came from."""
        if self.options.model:
            return self.options.model
        self.remark(f"model {name!r} from {origin}")
        return name

    def language(self, name: str) -> str:
        return values.language(self.options.language or name)

    def task(self, task_id: str, language: str | None, task_file: str) -> KnownTask | None:
        """A sample's task. `task_file` names the file to pass if no tasks were given at all."""
        if not self.catalogue.by_file:
            raise TasksNeeded(task_file)
        return self.catalogue.find(task_id, language)


@dataclass(frozen=True, slots=True)
class Importer:
    """`recognise` sees the merged fields of a file's first records, and says what a file of its format holds."""

    name: str
    recognise: Callable[[Head], Role | None]
    convert: Callable[[Fields, Context], Iterable[Draft]]


def has(head: Head, *names: str) -> bool:
    return all(name in head for name in names)


def shaped(fields: Any, shape: type[T]) -> T:
    """A record as the type that describes its format. Numbers and flags may be written as text."""
    try:
        return msgspec.convert(fields, shape, strict=False)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        raise Invalid(cause[0].lower() + cause[1:], path.rstrip("`").lstrip(".")) from error


def others(fields: Fields, shape: type[msgspec.Struct]) -> Fields:
    """The fields that a format does not define, to be kept with the record."""
    return {name: value for name, value in fields.items() if name not in shape.__struct_encode_fields__}
