"""A run's SQLite store: a cache of results, and the tables of the last command that finished."""

from qualikit.store.database import FILE_NAME, VERSION
from qualikit.store.reader import StoredRun
from qualikit.store.records import Evidence
from qualikit.store.writer import Store

__all__ = ["FILE_NAME", "VERSION", "Evidence", "Store", "StoredRun"]
