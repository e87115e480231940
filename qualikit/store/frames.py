"""Query results as data frames with the same types whatever the rows hold."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

_DTYPES: dict[str, Any] = {
    "TEXT": pd.StringDtype(na_value=np.nan),
    "INTEGER": "Int64",
    "REAL": "float64",
    "BOOLEAN": "boolean",
}


def read_frames(cursor: sqlite3.Cursor, declared: Mapping[str, str], rows: int) -> Iterator[pd.DataFrame]:
    """At least one frame, of at most `rows` rows each. `declared` gives each column's SQL type."""
    names = [column[0] for column in cursor.description]
    batch = cursor.fetchmany(rows)
    while True:
        columns = zip(*batch, strict=True) if batch else [()] * len(names)
        yield pd.DataFrame({name: _series(values, declared[name]) for name, values in zip(names, columns, strict=True)})
        if not (batch := cursor.fetchmany(rows)):
            return


def _series(values: Sequence[Any], declared: str) -> "pd.Series[Any]":
    if declared == "TEXT":
        # Without pyarrow, pandas keeps an object per cell: let equal cells share one.
        shared: dict[str, str] = {}
        values = [shared.setdefault(value, value) for value in values]
    series: pd.Series[Any] = pd.Series(values, dtype=_DTYPES[declared])
    return series


def spread(frame: pd.DataFrame, column: str) -> pd.DataFrame:
    """`frame` with a column of JSON objects replaced by a column for each of their numbers."""
    figures = pd.DataFrame([json.loads(text) for text in frame[column]], index=frame.index, dtype="float64")
    return frame.drop(columns=column).join(figures)
