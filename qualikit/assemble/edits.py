"""Removing and renaming parts of a source, keeping who wrote the rest."""

import re
from collections.abc import Iterable, Mapping

from ast_grep_py import SgNode

from qualikit.languages.outline import Role, identifiers, outline, syntax
from qualikit.languages.trees import extent, parse
from qualikit.source import Source, Span

Range = tuple[int, int]


def without(source: Source, ranges: Iterable[Range], start: int = 0, end: int | None = None) -> Source:
    """The source from `start` to `end`, less the ranges, which may overlap."""
    stop = len(source.text) if end is None else end
    kept, at = Source(), start
    for low, high in sorted(ranges):
        kept += source.cut(at, min(low, stop))
        at = max(at, high)
    return kept + source.cut(at, stop)


def renamed(language: str, source: Source, names: Mapping[str, str]) -> Source:
    found = [node for node in identifiers(language, parse(language, source.text)) if node.text() in names]
    for node in sorted(found, key=extent, reverse=True):
        start, end = extent(node)
        new, span = names[node.text()], source.cut(start, end).spans[0]
        source = source.splice(start, end, Source(new, (Span(span.origin, 0, len(new), span.line),)))
    return source


def import_items(language: str, text: str) -> list[tuple[str, Range]]:
    """Each imported name that can be removed alone, and the range that removes it."""
    rules = syntax(language)
    if not rules.import_items:
        return []
    found = []
    for statement in outline(language, text):
        if statement.role is not Role.IMPORT:
            continue
        for node in statement.node.find_all(any=[{"kind": kind} for kind in rules.import_items]):
            parent = node.parent()
            if parent is None or parent.kind() not in rules.import_lists:
                continue
            start, end = extent(node)
            comma = re.compile(r"\s*,").match(text, end)
            alone = parent.kind() in rules.imports
            found.append(
                (
                    _bound_name(node),
                    (statement.start, statement.end) if alone else (start, comma.end() if comma else end),
                )
            )
    return found


def _bound_name(node: SgNode) -> str:
    words: list[str] = re.findall(r"\w+", (node.field("alias") or node.field("name") or node).text())
    return words[-1] if words else ""
