"""Which characters of a solution the model wrote."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable

from qualikit.source import Origin, Source

_VISIBLE = re.compile(r"[^\n]")


def origin_at(source: Source, index: int) -> Origin:
    """The author of one character."""
    position = bisect_right(source.spans, index, key=lambda span: span.start)
    return source.spans[position - 1].origin if position else Origin.HARNESS


def blank(text: str, stretches: Iterable[tuple[int, int]]) -> str:
    """The text with spaces over these stretches, which may overlap. Every line and column stays where it was."""
    pieces, done = [], 0
    for start, end in sorted(stretches):
        if end > done:
            pieces += [text[done:start], _VISIBLE.sub(" ", text[max(start, done) : end])]
            done = end
    return "".join([*pieces, text[done:]])


def model_code(source: Source, comments: Iterable[tuple[int, int]]) -> str:
    """The source with all but the model's own code blanked out."""
    others = [(span.start, span.end) for span in source.spans if span.origin is not Origin.MODEL]
    return blank(source.text, [*others, *comments])
