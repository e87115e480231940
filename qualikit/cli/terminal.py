"""Printing to the terminal. Text from archives is shown, never obeyed."""

from __future__ import annotations

import re
import shutil
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PIPE_WIDTH = 160


def plain(text: object) -> str:
    """`text` with control characters spelt out, so that it cannot recolour, move or retitle a terminal."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), str(text).replace("\r\n", "\n"))


def console(*, stderr: bool = False) -> Console:
    """A console that reads no markup or emoji codes in strings. Rich itself honours NO_COLOR."""
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else max(_PIPE_WIDTH, shutil.get_terminal_size().columns)
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)
