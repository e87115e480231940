"""One file of an archive, wherever its bytes lie."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO, Any

from qualikit.decoding import detect_encoding, has_undecoded
from qualikit.ingest.events import Invalid
from qualikit.ingest.limits import MIB, Allowance

COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz")
# zipfile raises RuntimeError for an encrypted member, and its subclass for an unknown compression method.
READ_ERRORS = (
    OSError,
    EOFError,
    UnicodeError,
    RuntimeError,
    zlib.error,
    lzma.LZMAError,
    zipfile.BadZipFile,
    tarfile.TarError,
)
_DECOMPRESSORS: dict[bytes, Callable[[Path], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh[1-9]1AY": bz2.open,
    b"\xfd7zXZ": lzma.open,
}


@dataclass(frozen=True)
class ArchiveFile:
    """`path` holds the bytes, `label` is for messages, and `place` is the whole path that names are taken from.

    `named` marks a file that the user gave by itself, and `for_tasks` one whose name or option says it holds tasks.
    """

    path: Path
    label: str
    place: PurePosixPath
    named: bool = False
    for_tasks: bool = False
    packed: bool = False

    @cached_property
    def name(self) -> str:
        """The file's name, less the suffix of its compression."""
        return self.place.stem if self.place.suffix.lower() in COMPRESSED_SUFFIXES else self.place.name

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    @property
    def folder(self) -> str:
        return self.place.parent.name

    @cached_property
    def encoding(self) -> str:
        """Goes through the whole file, so that one which unpacks too far is refused before it is parsed."""
        chunks = self.chunks()
        encoding = detect_encoding(chunks)
        for _ in chunks:
            pass
        return encoding

    @property
    def is_compressed(self) -> bool:
        return self._decompressor is not None

    @cached_property
    def _decompressor(self) -> Callable[[Path], Any] | None:
        with self.path.open("rb") as raw:
            start = raw.read(16)
        return next((decompress for magic, decompress in _DECOMPRESSORS.items() if re.match(magic, start)), None)

    def open(self) -> IO[bytes]:
        return self._decompressor(self.path) if self._decompressor else self.path.open("rb")

    def chunks(self) -> Iterator[bytes]:
        allowance = Allowance(self.path.stat().st_size)
        with self.open() as stream:
            while chunk := stream.read(MIB):
                allowance.spend(len(chunk))
                yield chunk

    def open_text(self) -> IO[str]:
        """Every kind of line end reads as a newline. Pass what is read to `require_decoded`."""
        encoding = self.encoding
        return io.TextIOWrapper(self.open(), encoding, "surrogateescape")


def require_decoded(text: str) -> None:
    if has_undecoded(text):
        raise Invalid("holds bytes that are not UTF-8, UTF-16 or Windows-1252 text; save the file as UTF-8")


def unreadable(error: Exception) -> Invalid:
    if isinstance(error, Invalid):
        return error
    if isinstance(error, OSError) and error.strerror:
        return Invalid(f"cannot be read: {error.strerror}")
    return Invalid(f"is damaged or cut short ({error}); save or download it again")
