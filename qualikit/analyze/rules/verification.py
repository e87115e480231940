"""Runs a pack's tests, which are in ast-grep's own format, on the engine that scores."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from qualikit.analyze.rules.documents import Document
from qualikit.analyze.rules.packs import Pack, documents_in, is_test, layout_of
from qualikit.analyze.rules.rule import Rule


class _TestFile(msgspec.Struct):
    id: str
    valid: tuple[str, ...] | None = None
    invalid: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Verification:
    """Each failure names a file and line."""

    snippets: int
    failures: tuple[str, ...]


def verify(pack: Pack) -> Verification:
    """A rule passes if it has snippets of both kinds, matches each invalid one, and matches no valid one."""
    rules = {rule.id: rule for rule in pack.rules}
    covered: set[tuple[str, str]] = set()
    snippets, failures = 0, []
    for document in filter(is_test, documents_in(layout_of(pack.path).tests)):
        test = document.read(_TestFile)
        if test.id not in rules:
            failures.append(f"{document.where('id')}: the pack has no rule {test.id}; correct the id")
            continue
        for kind, texts in (("valid", test.valid or ()), ("invalid", test.invalid or ())):
            snippets += len(texts)
            covered.update((test.id, kind) for _ in texts)
            failures += _failures(rules[test.id], document, kind, texts)
    for rule in pack.rules:
        if missing := [kind for kind in ("valid", "invalid") if (rule.id, kind) not in covered]:
            wanted = " and ".join(f"`{kind}`" for kind in missing)
            failures.append(f"{rule.where}: {rule.id} is untested; add a test with its id and {wanted} snippets")
    return Verification(snippets, tuple(failures))


def _failures(rule: Rule, document: Document, kind: str, texts: tuple[str, ...]) -> Iterator[str]:
    for index, text in enumerate(texts):
        matches = rule.search(text)
        if matches and kind == "valid":
            yield f"{document.where(kind, index)}: {rule.id} matches valid code: {matches[0].text()!r}"
        elif not matches and kind == "invalid":
            yield f"{document.where(kind, index)}: {rule.id} misses invalid code: {text.strip()!r}"
