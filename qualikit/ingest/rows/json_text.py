"""JSON Lines, JSON lists and JSON documents, read a record at a time with their line numbers."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import IO, Any

import msgspec

from qualikit.ingest import limits
from qualikit.ingest.events import Invalid, Notice
from qualikit.ingest.files import ArchiveFile, require_decoded
from qualikit.ingest.rows.row import ITEMS, Row, RowEvent

_ASIDES = ("//", "#", "```")
_WRAPPERS = ("tasks", "problems", "questions", "samples", "records", "rows", "data", "items")
_SHARED = ("model", "language", "strategy", "gate", "variant")
_GAP = re.compile(r"[\s,\ufeff]*")
_SURROGATE = re.compile("[\ud800-\udfff]")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_DECODER = json.JSONDecoder(strict=False)


def json_rows(file: ArchiveFile) -> Iterator[RowEvent]:
    with file.open_text() as text:
        is_document = _is_document(text, named_json=file.suffix == ".json")
    with file.open_text() as text:
        yield from _Document(text, file.label).rows() if is_document else _lines(text, file.label)


def parse_json(text: str) -> Any:
    """One value, within the limits. Python's NaN and Infinity are accepted, as its tools write them."""
    limits.check_value_count(text)
    try:
        try:
            value = msgspec.json.decode(text)
        except (msgspec.DecodeError, UnicodeError):
            require_decoded(text)
            value = _without_surrogates(_DECODER.decode(text), text)
    except (ValueError, RecursionError) as error:
        raise _not_json(error) from error
    _check_nesting(value)
    return value


def _not_json(error: Exception) -> Invalid:
    if isinstance(error, RecursionError):
        return limits.too_deep()
    if isinstance(error, json.JSONDecodeError):
        near = error.doc[max(error.pos - 15, 0) : error.pos + 15]
        return Invalid(f"not valid JSON: {error.msg.removesuffix(' at').lower()} near {near!r}")
    return Invalid("holds a number with thousands of digits; write it as text")


def _without_surrogates(value: Any, source: str) -> Any:
    """A reply that was cut inside an emoji ends in half a character, which no later stage could store."""
    if not _SURROGATE_ESCAPE.search(source):
        return value
    return json.loads(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))


def _check_nesting(value: Any) -> None:
    level = [value] if isinstance(value, (dict, list)) else []
    for _ in range(limits.NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, (dict, list))
        ]
        if not level:
            return
    raise limits.too_deep()


def _as_rows(value: Any, where: str) -> Iterator[Row]:
    if not isinstance(value, dict):
        yield Row({ITEMS: value}, where)
    elif lists := _wrapped_lists(value):
        shared = {name: field for name, field in value.items() if name in _SHARED}
        for key in lists:
            for number, item in enumerate(value[key], 1):
                yield Row(shared | item, f"{where} ({key} #{number})", key)
    else:
        yield Row(value, where)


def _wrapped_lists(value: dict[str, Any]) -> list[str]:
    """The keys under which a document such as `{"samples": [...]}` keeps its records."""
    if "task_id" in value or "eval" in value:
        return []
    lists = [key for key in _WRAPPERS if isinstance(value.get(key), list) and value[key]]
    return [key for key in lists if all(isinstance(item, dict) for item in value[key])]


def _is_document(text: IO[str], *, named_json: bool) -> bool:
    """Told by the first line. In a file that claims to be JSON Lines, one that breaks off is only a bad record."""
    while line := text.readline(limits.MIB):
        line = line.strip()
        if line and not line.startswith(_ASIDES):
            breaks_off = line.endswith(("{", "[", ",")) and not line.endswith("},")
            return line.startswith("[") or line == "{" or (breaks_off and named_json)
    return False


def _lines(text: IO[str], label: str) -> Iterator[RowEvent]:
    number = 0
    while line := text.readline(limits.RECORD_CHARACTERS + 1):
        number += 1
        where = f"{label}:{number}"
        try:
            limits.check_record_size(len(line))
        except Invalid as error:
            yield Invalid(f"{error.cause}. The rest of the file was not read").at(where)
            return
        # Files that were joined end to end keep their byte-order marks.
        line = line.strip().lstrip("\ufeff").rstrip(",")
        if line.startswith(_ASIDES):
            yield Notice(f"{where}: passed over a comment or a code fence")
        elif line:
            try:
                yield from _as_rows(parse_json(line), where)
            except Invalid as error:
                yield error.at(where)


class _Document:
    """Values that may span lines. The items of an outermost list are records, and only one is held at a time."""

    def __init__(self, text: IO[str], label: str) -> None:
        self._text = text
        self._label = label
        self._buffer = ""
        self._position = 0
        self._line = 1

    @property
    def _where(self) -> str:
        return f"{self._label}:{self._line}"

    def rows(self) -> Iterator[RowEvent]:
        in_list = False
        try:
            while character := self._next_character():
                if character == ("]" if in_list else "["):
                    in_list = not in_list
                    self._advance(self._position + 1)
                elif self._buffer.startswith(_ASIDES, self._position):
                    yield Notice(f"{self._where}: passed over a comment or a code fence")
                    self._skip_line()
                else:
                    yield from self._record()
            if in_list:
                raise Invalid("the list is never closed, so the file seems to be cut short")
        except Invalid as error:
            yield Invalid(f"{error.cause}. Nothing after this place was read").at(self._where)

    def _record(self) -> Iterator[RowEvent]:
        where = self._where
        value, end = self._decode()
        source = self._buffer[self._position : end]
        self._advance(end)
        try:
            require_decoded(source)
            _check_nesting(value)
            yield from _as_rows(_without_surrogates(value, source), where)
        except Invalid as error:
            yield error.at(where)

    def _decode(self) -> tuple[Any, int]:
        while True:
            try:
                return _DECODER.raw_decode(self._buffer, self._position)
            except json.JSONDecodeError as error:
                at_end = error.msg.startswith("Unterminated") or error.pos > len(self._buffer) - 16
                if not (at_end and self._read_more()):
                    self._advance(error.pos)
                    raise _not_json(error) from error
            except (ValueError, RecursionError) as error:
                raise _not_json(error) from error

    def _next_character(self) -> str:
        while True:
            gap = _GAP.match(self._buffer, self._position)
            self._advance(gap.end() if gap else self._position)
            if len(self._buffer) - self._position > 2 or not self._read_more():
                return self._buffer[self._position : self._position + 1]

    def _skip_line(self) -> None:
        while (end := self._buffer.find("\n", self._position)) < 0 and self._read_more():
            pass
        self._advance(len(self._buffer) if end < 0 else end)

    def _advance(self, position: int) -> None:
        self._line += self._buffer.count("\n", self._position, position)
        self._position = position

    def _read_more(self) -> bool:
        held = len(self._buffer) - self._position
        limits.check_record_size(held)
        more = self._text.read(min(max(held, limits.MIB), limits.RECORD_CHARACTERS + 1 - held))
        if more:
            self._buffer, self._position = self._buffer[self._position :] + more, 0
            limits.check_value_count(self._buffer)
        return bool(more)
