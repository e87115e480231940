"""A record as its file holds it, before any format gives it meaning."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from qualikit.ingest.events import Notice, Problem

Fields = dict[str, Any]

# A record that is not a JSON object is held under this key.
ITEMS = "[]"


@dataclass(frozen=True, slots=True)
class Row:
    """`sheet` names the part of a file that has several."""

    fields: Fields
    where: str
    sheet: str = ""


RowEvent = Row | Problem | Notice
