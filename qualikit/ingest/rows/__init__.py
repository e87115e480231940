"""Turn a file of any supported container into rows."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator

from qualikit.decoding import WINDOWS
from qualikit.ingest.events import Invalid, Notice
from qualikit.ingest.files import READ_ERRORS, ArchiveFile, unreadable
from qualikit.ingest.rows.json_text import json_rows
from qualikit.ingest.rows.parquet import parquet_rows
from qualikit.ingest.rows.row import ITEMS, Fields, Row, RowEvent
from qualikit.ingest.rows.tables import delimited_rows, workbook_rows
from qualikit.ingest.rows.zipped_log import zipped_log_rows

__all__ = ["DATA_SUFFIXES", "ITEMS", "Fields", "Row", "RowEvent", "read_rows"]

_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_OTHER_SHEETS = (".xls", ".ods")
DATA_SUFFIXES = (*_JSON_SUFFIXES, ".csv", ".tsv", ".xlsx", ".xlsm", ".parquet", ".eval", *_OTHER_SHEETS)


def read_rows(file: ArchiveFile, is_column: Callable[[str], bool]) -> Generator[RowEvent, None, None]:
    """The container is told by content. `is_column` knows the names by which a table's header is found."""
    try:
        with file.open() as stream:
            start = stream.read(4)
        if file.suffix in _OTHER_SHEETS:
            raise Invalid("this kind of spreadsheet is not read; save it as .xlsx or CSV")
        if start == b"PAR1":
            yield from parquet_rows(file)
        elif start.startswith(b"PK\x03"):
            yield from zipped_log_rows(file) if file.suffix == ".eval" else workbook_rows(file, is_column)
        else:
            yield from _text_rows(file, is_column)
    except (Invalid, *READ_ERRORS) as error:
        yield unreadable(error).at(file.label)


def _text_rows(file: ArchiveFile, is_column: Callable[[str], bool]) -> Iterator[RowEvent]:
    if file.encoding == WINDOWS:
        yield Notice(f"{file.label}: not UTF-8; read as Windows-1252")
    with file.open_text() as text:
        start = text.read(4096).lstrip()
    if file.suffix in _JSON_SUFFIXES or start.startswith(('{"', "[{", "[\n", "{\n")):
        yield from json_rows(file)
    elif "\0" in start[:16]:
        raise Invalid("is not text; an archive holds JSON Lines, JSON, CSV, xlsx or Parquet")
    else:
        yield from delimited_rows(file, is_column)
