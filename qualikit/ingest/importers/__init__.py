"""The formats that can be read. A new one is a module in this folder and a line in `IMPORTERS`."""

from __future__ import annotations

from qualikit.errors import InputError
from qualikit.ingest.importers import native
from qualikit.ingest.importers.base import Importer
from qualikit.ingest.values import squeezed

# The first that recognises a file reads it, so formats with more telling fields come first.
IMPORTERS = (native.IMPORTER,)


def format_names() -> tuple[str, ...]:
    return tuple(sorted(importer.name for importer in IMPORTERS))


def find_importer(name: str) -> Importer:
    for importer in IMPORTERS:
        if squeezed(importer.name) == squeezed(name):
            return importer
    raise InputError(f"unknown format {name!r}; use one of {', '.join(format_names())}")
