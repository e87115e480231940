"""Plain folders, in which each file is a sample and its path says whose."""

from __future__ import annotations

import re
from dataclasses import dataclass

from qualikit.errors import InputError
from qualikit.ingest import limits
from qualikit.ingest.files import ArchiveFile, require_decoded
from qualikit.ingest.rows import Fields
from qualikit.languages.registry import all_languages, find_language

DEFAULT_LAYOUT = "{model}/{language}/{task}.{ext}"

_REPLY_SUFFIXES = (".md", ".txt")
_ANY = "[^/]+"
_PLACEHOLDERS = {
    **dict.fromkeys(("model", "language", "task_id", "strategy", "gate", "variant"), _ANY),
    "sample": r"\d+",
    "round": r"\d+",
    "ext": "[^/.]+",
}


@dataclass(frozen=True, slots=True)
class Layout:
    """A pattern for the end of a file's path."""

    pattern: str
    regex: re.Pattern[str]

    @classmethod
    def parse(cls, pattern: str) -> Layout:
        pieces = re.split(r"(\{[^{}]*\}|\*)", pattern.replace("\\", "/").replace("{task}", "{task_id}").strip("/"))
        names = [piece[1:-1] for piece in pieces[1::2] if piece != "*"]
        if not set(names) <= set(_PLACEHOLDERS) or len(set(names)) < len(names) or "task_id" not in names:
            known = ", ".join(f"{{{name}}}" for name in _PLACEHOLDERS if name != "task_id")
            raise InputError(f"layout {pattern!r} must have {{task}}, and may have * and each of {known} once")
        pieces[0::2] = map(re.escape, pieces[0::2])
        pieces[1::2] = [
            "[^/]*" if piece == "*" else f"(?P<{piece[1:-1]}>{_PLACEHOLDERS[piece[1:-1]]})" for piece in pieces[1::2]
        ]
        return cls(pattern, re.compile(f"/{''.join(pieces)}$", re.IGNORECASE))

    def match(self, file: ArchiveFile) -> Fields | None:
        found = self.regex.search(f"{file.place.parent}/{file.name}")
        if found is None:
            return None
        fields = {name: value for name, value in found.groupdict().items() if name != "ext"}
        return fields if "language" in fields else fields | {"language": language_of(file)}


_USUAL = (
    Layout.parse(DEFAULT_LAYOUT),
    Layout.parse("{model}/{language}/{task}/{sample}.{ext}"),
)
_EVALPLUS = Layout.parse("{model}/{task}/{sample}.py")


def language_of(file: ArchiveFile) -> str | None:
    return next((language.id for language in all_languages().values() if file.suffix in language.extensions), None)


def locate(file: ArchiveFile, chosen: Layout | None) -> tuple[Layout, Fields] | None:
    """The layout that a file's path fits, and the fields that the path gives."""
    if chosen:
        fields = chosen.match(file)
        return None if fields is None else (chosen, fields)
    if not language_of(file) and file.suffix not in _REPLY_SUFFIXES:
        return None
    for layout in _USUAL:
        if (fields := layout.match(file)) and find_language(fields["language"]):
            return layout, fields
    if (fields := _EVALPLUS.match(file)) and re.fullmatch(r"(HumanEval|Mbpp)_\d+", fields["task_id"]):
        return _EVALPLUS, fields
    return None


def text_of(file: ArchiveFile) -> Fields:
    """A Markdown or text file is a chat reply. Any other is a whole solution."""
    with file.open_text() as stream:
        text = stream.read(limits.SAMPLE_CHARACTERS + 1)
    require_decoded(text)
    return {"response" if file.suffix in _REPLY_SUFFIXES else "code": text}
