"""What the drivers of JavaScript, TypeScript, PHP and Ruby share.

Each has a checker, which answers its last argument and ends, or without one answers each line of stdin. Each has a
launcher, which reports a failure as a `Note`.
"""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TypeVar

import msgspec

from qualikit.languages.bench import Argv, Bench, tool_fault
from qualikit.languages.driver import Failure, Program
from qualikit.languages.messages import Message, classify
from qualikit.languages.reports import Note
from qualikit.model import Rejection

T = TypeVar("T")


class Complaint(msgspec.Struct, frozen=True):
    """A checker's error. One that is `syntax` stays so unless a rule finds a better class for it."""

    text: str
    code: str
    line: int | None
    column: int | None = None
    syntax: bool = True

    def message(self, language: str) -> Message:
        found = classify(language, self.text, self.code, self.line, self.column)
        if self.syntax and found.reason in ("other", "exception"):
            return replace(found, rejection=Rejection.SYNTAX, reason="parse_error")
        return found


def ask_checker(bench: Bench, argv: Argv, request: str, shape: type[T]) -> T:
    if bench.warm:
        return msgspec.json.decode(bench.ask(argv, request), type=shape)
    outcome = bench.compile([*argv, request])
    if not outcome.ok:
        raise tool_fault("the syntax check", outcome)
    return msgspec.json.decode(outcome.stdout, type=shape)


def failure_of(language: str, program: Program, note: Note) -> Failure:
    """An error is also deliberate if its line throws that class, or does nothing but throw."""
    lines = program.source.text.split("\n")
    line = lines[note.line - 1] if note.line and 0 < note.line <= len(lines) else ""
    throws = re.search(rf"^\s*throw\b|\b(throw|raise|fail)\W+(new\W+)?{re.escape(note.code or '?')}\b", line)
    message = classify(language, note.text, note.code, note.line)
    return Failure(message, note.deliberate or bool(throws), out_of_memory=message.reason == "memory_limit")
