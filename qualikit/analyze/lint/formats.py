"""The output formats that linters share."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

import msgspec

from qualikit.analyze.lint.manifest import Manifest


class Report(msgspec.Struct, frozen=True):
    """One remark in a linter's own terms. A position of 0 is unknown. `fatal`: the linter broke down."""

    file: str = ""
    line: int = 0
    column: int = 0
    rule: str = ""
    severity: str = ""
    message: str = ""
    fatal: bool = False


class UnreadableOutput(Exception):
    """The text is not in the format that the manifest names."""


def read_reports(manifest: Manifest, text: str) -> list[Report]:
    try:
        if manifest.format == "regex":
            return list(_regex(manifest.pattern, text))
        reports = {"sarif": _sarif, "checkstyle": _checkstyle, "rustc": _rustc, "json": _json}[manifest.format](text)
        # The round trip checks the type of every field.
        return msgspec.convert(msgspec.to_builtins(list(reports)), list[Report])
    except (ValueError, LookupError, TypeError, AttributeError, ElementTree.ParseError, msgspec.MsgspecError) as error:
        raise UnreadableOutput(f"its output is not {manifest.format} ({error})") from error


def _json(text: str) -> Iterator[Report]:
    yield from msgspec.json.decode(text, type=list[Report])


def _sarif(text: str) -> Iterator[Report]:
    for run in json.loads(text)["runs"]:
        for result in run.get("results") or ():
            if result.get("kind", "fail") == "fail":
                rule = _sarif_rule(run, result)
                level = result.get("level") or rule.get("defaultConfiguration", {}).get("level", "warning")
                yield _sarif_report(run, result, rule=rule.get("id", ""), severity=level)
        for invocation in run.get("invocations", ()):
            notes = [note for note in invocation.get("toolExecutionNotifications", ()) if note.get("level") == "error"]
            yield from (_sarif_report(run, note, fatal=True) for note in notes)
            if not notes and invocation.get("executionSuccessful") is False:
                yield Report(message="it says that its run did not succeed", fatal=True)


def _sarif_rule(run: Any, result: Any) -> Any:
    """The description of a result's rule, which it may name by id or by index."""
    rules = run.get("tool", {}).get("driver", {}).get("rules") or ()
    name = result.get("ruleId") or result.get("rule", {}).get("id")
    if name:
        return next((rule for rule in rules if rule.get("id") == name), {"id": name})
    index = result.get("ruleIndex", result.get("rule", {}).get("index", -1))
    return rules[index] if index >= 0 else {}


def _sarif_report(run: Any, entry: Any, **fields: Any) -> Report:
    place = (entry.get("locations") or [{}])[0].get("physicalLocation", {})
    artifact, region = place.get("artifactLocation", {}), place.get("region", {})
    if "uri" not in artifact and "index" in artifact:
        artifact = run["artifacts"][artifact["index"]]["location"]
    line, column = int(region.get("startLine", 0)), int(region.get("startColumn", 0))
    return Report(artifact.get("uri", ""), line, column, message=entry.get("message", {}).get("text", ""), **fields)


def _checkstyle(text: str) -> Iterator[Report]:
    root = ElementTree.fromstring(text.strip())
    if root.tag != "checkstyle":
        raise ValueError(f"the root element is <{root.tag}>")
    for file in root.iter("file"):
        name = file.get("name", "")
        for error in file.iter("error"):
            line, column = int(error.get("line") or 0), int(error.get("column") or 0)
            yield Report(
                name, line, column, error.get("source", ""), error.get("severity", ""), error.get("message", "")
            )
        for exception in file.iter("exception"):
            yield Report(name, message=exception.text or "", fatal=True)


def _regex(pattern: str, text: str) -> Iterator[Report]:
    for match in re.finditer(pattern, text, re.MULTILINE):
        groups = {name: value for name, value in match.groupdict().items() if value}
        yield msgspec.convert(groups, Report, strict=False)


def _rustc(text: str) -> Iterator[Report]:
    for diagnostic in map(json.loads, filter(None, text.split("\n"))):
        span = next((span for span in diagnostic["spans"] if span["is_primary"]), None)
        while span and span["expansion"]:
            span = span["expansion"]["span"]
        # A lint has a name; a compile error has a number, or nothing.
        rule = (diagnostic["code"] or {}).get("code", "")
        if (span and rule) or diagnostic["level"] == "error":
            file, line, column = (span["file_name"], span["line_start"], span["column_start"]) if span else ("", 0, 0)
            yield Report(file, line, column, rule, diagnostic["level"], diagnostic["message"])
