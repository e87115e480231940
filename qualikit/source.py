"""Text that knows who wrote each part of it, through any cutting and splicing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum


class Origin(StrEnum):
    """Who wrote a stretch of a program."""

    PROMPT = "prompt"
    MODEL = "model"
    HARNESS = "harness"
    TESTS = "tests"


@dataclass(frozen=True, slots=True)
class Span:
    """Characters `start` to `end` of a source. `line` is where they begin in the solution, if they come from it."""

    origin: Origin
    start: int
    end: int
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Place:
    """Who wrote a position of a source, and its line in the solution if it has one."""

    origin: Origin
    line: int | None


@dataclass(frozen=True, slots=True)
class Source:
    """Text with the spans that cover it, in order. Lines and columns count from 1; only `\\n` ends a line."""

    text: str = ""
    spans: tuple[Span, ...] = ()

    @classmethod
    def of(cls, text: str, origin: Origin, line: int | None = None) -> Source:
        return cls(text, (Span(origin, 0, len(text), line),) if text else ())

    def __add__(self, other: Source) -> Source:
        shift = len(self.text)
        moved = tuple(Span(s.origin, s.start + shift, s.end + shift, s.line) for s in other.spans)
        return Source(self.text + other.text, self.spans + moved)

    def cut(self, start: int, end: int | None = None) -> Source:
        """The characters from `start` to `end`, with their spans."""
        stop = len(self.text) if end is None else end
        spans = []
        for span in self.spans:
            low, high = max(span.start, start), min(span.end, stop)
            if low < high:
                spans.append(Span(span.origin, low - start, high - start, self._line_in(span, low)))
        return Source(self.text[start:stop], tuple(spans))

    def splice(self, start: int, end: int, other: Source) -> Source:
        """This source with `other` in place of the characters from `start` to `end`."""
        return self.cut(0, start) + other + self.cut(end)

    def locate(self, line: int, column: int | None = None) -> Place:
        """Attribute a position. Without a column, a line that the model had a hand in is the model's."""
        start = 0
        for _ in range(line - 1):
            start = self.text.find("\n", start) + 1
            if not start:
                start = max(len(self.text) - 1, 0)
                break
        end = self.text.find("\n", start)
        end = len(self.text) if end < 0 else end
        if column is not None:
            start = max(start, min(start + column - 1, end - 1))
            end = start
        touched = [s for s in self.spans if s.start < max(end, start + 1) and s.end > start] or self.spans[-1:]
        if not touched:
            return Place(Origin.HARNESS, None)
        written = [s for s in touched if self.text[max(s.start, start) : min(s.end, end)].strip()] or touched
        order = (Origin.MODEL, Origin.TESTS, Origin.PROMPT, Origin.HARNESS)
        span = min(written, key=lambda s: order.index(s.origin))
        return Place(span.origin, self._line_in(span, max(start, span.start)))

    def pieces(self, origin: Origin) -> Iterator[str]:
        """The stretches of text that one author wrote."""
        return (self.text[s.start : s.end] for s in self.spans if s.origin is origin)

    def _line_in(self, span: Span, offset: int) -> int | None:
        return None if span.line is None else span.line + self.text.count("\n", span.start, offset)
