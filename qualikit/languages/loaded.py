"""Compilers that can stay loaded, behind a small program of ours in the compiler's own language.

A request is a file and the compiler's flags, joined by tabs, and the answer is an `Answer` as one line of JSON.
The program answers its last argument and ends, or without one answers each line of stdin.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import msgspec

from qualikit.languages.bench import Argv, Bench, Env, tool_fault
from qualikit.languages.messages import Message, classify
from qualikit.model import Rejection


class CompilerError(msgspec.Struct, frozen=True):
    """`offset` counts UTF-16 units, and is negative for an error that has no place. The parser's are `syntax`."""

    text: str
    code: str
    offset: int
    syntax: bool

    def message(self, language: str, program: str) -> Message:
        text, (line, column) = " ".join(self.text.split()), place(program, self.offset)
        if self.syntax:
            return Message(text, Rejection.SYNTAX, "parse_error", self.code, line, column)
        return classify(language, text, self.code, line, column)


class Entry(msgspec.Struct, frozen=True):
    """The type whose main method starts a program, and the last line of that method."""

    owner: str
    line: int


class Answer(msgspec.Struct, frozen=True):
    errors: tuple[CompilerError, ...]
    entry: Entry | None = None


def request(file: Path, flags: Sequence[str]) -> str:
    return "\t".join((str(file), *flags))


def compile_file(bench: Bench, argv: Argv, file: Path, flags: Sequence[str], env: Env | None = None) -> Answer:
    if bench.warm:
        return msgspec.json.decode(bench.ask(argv, request(file, flags), env), type=Answer)
    outcome = bench.compile([*argv, request(file, flags)], env)
    if not outcome.ok:
        raise tool_fault("the compiler", outcome)
    return msgspec.json.decode(outcome.stdout, type=Answer)


def place(program: str, offset: int) -> tuple[int | None, int | None]:
    """The line and column of an offset in UTF-16 units. Compilers' own also count tabs and other line ends."""
    if offset < 0:
        return None, None
    before = program.encode("utf-16-le", "replace")[: 2 * offset].decode("utf-16-le", "replace")
    return before.count("\n") + 1, len(before) - before.rfind("\n")
