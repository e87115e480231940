"""Which encoding a text file was saved in."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable
from itertools import chain

WINDOWS = "cp1252"

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_UNDECODED = re.compile("[\udc80-\udcff]")
_DECODED = re.compile("[^\x00-\x7f\udc80-\udcff]")
# Western text has an accent here and there. Cyrillic and East Asian code pages fill whole words with high bytes.
_NOT_WESTERN = re.compile(b"[\x81\x8d\x8f\x90\x9d]|[\x80-\x84\x86-\x90\x98-\x9f\xa1-\xff]{4}")


def detect_encoding(chunks: Iterable[bytes]) -> str:
    """UTF-8 unless the bytes show otherwise. Damage and unknown code pages count as UTF-8, and do not decode."""
    rest = iter(chunks)
    first = next(rest, b"")
    if wide := _marked_or_wide(first[:512]):
        return wide
    decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    damaged = False
    for chunk in chain([first], rest):
        text = decoder.decode(chunk)
        if text.isascii():
            continue
        if _DECODED.search(text) or _NOT_WESTERN.search(chunk):
            return "utf-8"
        damaged = True
    return WINDOWS if damaged else "utf-8"


def has_undecoded(text: str) -> bool:
    """Whether text that was read with `surrogateescape` holds bytes that did not decode."""
    return not text.isascii() and _UNDECODED.search(text) is not None


def _marked_or_wide(start: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 4 >= 1:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
