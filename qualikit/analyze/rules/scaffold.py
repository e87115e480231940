"""Writes a new rule and its test, and the ast-grep project around them if there is none."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from qualikit.analyze.rules.packs import PROJECT_FILE, documents_in, is_test, layout_of
from qualikit.analyze.rules.rule import SEVERITIES
from qualikit.analyze.syntax import Role, syntax_of
from qualikit.errors import InputError
from qualikit.languages.registry import all_languages
from qualikit.model import Category

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")
_PROJECT = {"ruleDirs": ["rules"], "testConfigs": [{"testDir": "tests"}]}


@dataclass(frozen=True, slots=True)
class Draft:
    """Without a `pattern` the rule is a working example to edit: it finds comments that hold XXX."""

    id: str
    language: str
    category: Category
    pattern: str | None = None
    message: str | None = None
    valid: tuple[str, ...] = ()
    invalid: tuple[str, ...] = ()


def scaffold(draft: Draft, pack: Path) -> list[Path]:
    """The files written. None is ever overwritten."""
    if not _ID.fullmatch(draft.id):
        raise InputError(f"{draft.id!r} cannot name a rule; use letters, digits, `-` and `_`, as in no-sleep")
    if pack.exists() and not pack.is_dir():
        raise InputError(f"{pack}: is not a folder; name the pack's folder with --rules")
    files: dict[Path, Any] = {}
    present = documents_in(layout_of(pack).rules)
    for document in present:
        if document.data.get("id") == draft.id and not is_test(document):
            raise InputError(f"{document.where('id')}: the pack has a rule {draft.id} already; choose another id")
    if present or (pack / PROJECT_FILE).exists():
        layout = layout_of(pack)
        if not (layout.rules and layout.tests):
            raise InputError(f"{pack / PROJECT_FILE}:1: needs both `ruleDirs` and `testConfigs`; add the missing one")
        rules, tests = layout.rules[0], layout.tests[0]
    else:
        files[pack / PROJECT_FILE] = _PROJECT
        rules, tests = pack / "rules", pack / "tests"
    files[_by_language(rules, draft) / f"{draft.id}.yml"] = _rule(draft)
    files[_by_language(tests, draft) / f"{draft.id}-test.yml"] = _test(draft)
    if taken := next((path for path in files if path.exists()), None):
        raise InputError(f"{taken}: exists already; choose another id")
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=120), "utf-8")
    return list(files)


def _by_language(folder: Path, draft: Draft) -> Path:
    """A pack that has a folder for any language gets one for this language too."""
    return folder / draft.language if any((folder / name).is_dir() for name in all_languages()) else folder


def _rule(draft: Draft) -> dict[str, Any]:
    comment = syntax_of(draft.language).table.roles[Role.COMMENT][0]
    return {
        "id": draft.id,
        "language": draft.language,
        "severity": SEVERITIES[draft.category],
        "message": draft.message or (f"Code matches {draft.id}." if draft.pattern else "A comment is marked XXX."),
        "note": "Say here why it matters.",
        "metadata": {"category": draft.category.value, "instead": "Say here what to write instead."},
        "rule": {"pattern": draft.pattern} if draft.pattern else {"kind": comment, "regex": "XXX"},
    }


def _test(draft: Draft) -> dict[str, Any]:
    mark = syntax_of(draft.language).table.line_comment
    example = [] if draft.pattern else [f"{mark} XXX: unfinished"]
    return {"id": draft.id, "valid": [*draft.valid] or [f"{mark} Finished."], "invalid": [*draft.invalid] or example}
