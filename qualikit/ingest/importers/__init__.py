"""The formats that can be read. A new one is a module in this folder and a line in `IMPORTERS`."""

from __future__ import annotations

from qualikit.errors import InputError
from qualikit.ingest.importers import (
    bigcode,
    can_ai_code,
    evalplus,
    human_eval,
    humaneval_x,
    humanevalpack,
    inspect_log,
    leetcode,
    livecodebench,
    lm_eval,
    mbpp,
    mceval,
    multipl_e,
    mxeval,
    native,
    openai_batch,
)
from qualikit.ingest.importers.base import Importer
from qualikit.ingest.values import squeezed

# The first that recognises a file reads it, so formats with more telling fields come first.
IMPORTERS = (
    multipl_e.IMPORTER,
    evalplus.IMPORTER,
    evalplus.BASE_IMPORTER,
    humanevalpack.IMPORTER,
    humaneval_x.IMPORTER,
    mceval.IMPORTER,
    mxeval.IMPORTER,
    human_eval.IMPORTER,
    mbpp.IMPORTER,
    livecodebench.IMPORTER,
    bigcode.IMPORTER,
    lm_eval.IMPORTER,
    inspect_log.IMPORTER,
    openai_batch.IMPORTER,
    leetcode.IMPORTER,
    can_ai_code.IMPORTER,
    native.IMPORTER,
)


def format_names() -> tuple[str, ...]:
    return tuple(sorted(importer.name for importer in IMPORTERS))


def find_importer(name: str) -> Importer:
    for importer in IMPORTERS:
        if squeezed(importer.name) == squeezed(name):
            return importer
    raise InputError(f"unknown format {name!r}; use one of {', '.join(format_names())}")
