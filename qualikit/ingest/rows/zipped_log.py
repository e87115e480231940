"""Inspect's `.eval` logs: a zip file with a header and one JSON member for each sample."""

from __future__ import annotations

import os
import struct
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

from qualikit.ingest import limits
from qualikit.ingest.events import Invalid
from qualikit.ingest.files import ArchiveFile
from qualikit.ingest.rows.json_text import parse_json
from qualikit.ingest.rows.row import Row, RowEvent

# A run that was interrupted has only the second.
_HEADERS = ("header.json", "_journal/start.json")
_ZSTANDARD = 93
# The header before a member's data ends with the lengths of the name and the extra field that follow it.
_LOCAL_HEADER = struct.Struct("<26xHH")


def zipped_log_rows(file: ArchiveFile) -> Iterator[RowEvent]:
    """Each sample as a log of its own, in the shape of Inspect's JSON logs."""
    with zipfile.ZipFile(file.path) as log:
        limits.Allowance(file.path.stat().st_size).spend(sum(member.file_size for member in log.infolist()))
        # A sample that was retried is written again under its name, and the last one counts.
        members = {member.filename: member for member in log.infolist()}
        header = next((_member(log, members[name]) for name in _HEADERS if name in members), None)
        if not isinstance(header, dict):
            raise Invalid("is not an Inspect log: it has no header.json")
        for name in sorted(name for name in members if name.startswith("samples/") and name.endswith(".json")):
            where = f"{file.label}/{name}"
            try:
                yield Row({"eval": header.get("eval"), "samples": [_member(log, members[name])]}, where)
            except Invalid as error:
                yield error.at(where)


def _member(log: zipfile.ZipFile, member: zipfile.ZipInfo) -> Any:
    limits.check_record_size(member.file_size)
    data = _zstandard_member(log, member) if member.compress_type == _ZSTANDARD else log.read(member)
    return parse_json(data.decode())


def _zstandard_member(log: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Inspect compresses with Zstandard, which zipfile reads only from Python 3.14 on."""
    import zstandard

    with open(str(log.filename), "rb") as raw:
        try:
            raw.seek(member.header_offset)
            raw.seek(sum(_LOCAL_HEADER.unpack(raw.read(_LOCAL_HEADER.size))), os.SEEK_CUR)
            packed = raw.read(min(member.compress_size, limits.RECORD_CHARACTERS))
            data = zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True).read(member.file_size)
        except (zstandard.ZstdError, struct.error) as error:
            raise zipfile.BadZipFile(error) from error
    if zlib.crc32(data) != member.CRC:
        raise zipfile.BadZipFile(f"bad checksum for {member.filename}")
    return data
