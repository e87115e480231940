"""Text from archives, made inert for each place where it is shown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

import msgspec
import pandas as pd

from qualikit.printable import plain

_FORMULA = re.compile(r"\s*[=+\-@]|\t")
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$#!]|(?<!\w)@|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)|(?<=www)\.")
_LATEX = {
    **{char: "\\" + char for char in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "[": "{[}",
    "*": "{*}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
}


def one_line(text: object) -> str:
    return " ".join(plain(text).split())


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def markdown(text: object) -> str:
    return _MARKDOWN.sub(lambda found: "\\" + found[0], one_line(text))


def latex(text: object) -> str:
    return one_line(text).translate(str.maketrans(_LATEX))


def script_json(value: object) -> str:
    """JSON that cannot end the `<script>` element which holds it. NaN becomes null."""
    return msgspec.json.encode(value).decode().replace("<", "\\u003c")


def spreadsheet_cell(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    cell = plain(text)
    return "'" + cell if _FORMULA.match(cell) else cell


def csv_text(parts: Iterable[pd.DataFrame]) -> Iterator[str]:
    """One CSV from the parts of a table. Ten digits are more than any figure has, and fewer than rounding noise."""
    for number, part in enumerate(parts):
        texts = {name: _inert(column) for name, column in part.items() if column.dtype.kind == "O"}
        safe = part.assign(**{str(name): column for name, column in texts.items()})
        yield safe.to_csv(index=False, header=not number, float_format="%.10g", lineterminator="\n")


def _inert(column: pd.Series) -> pd.Series:
    texts = (value for value in column.unique().tolist() if isinstance(value, str))
    changed = {text: cell for text in texts if (cell := spreadsheet_cell(text)) != text}
    return column.astype(object).map(lambda value: changed.get(value, value)) if changed else column
