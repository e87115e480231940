"""lm-evaluation-harness logs, as `--log_samples` writes them for HumanEval and MBPP tasks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from qualikit.ingest.importers.base import Context, Draft, Head, Importer, Role, has, shaped
from qualikit.ingest.importers.mbpp import embedded_task
from qualikit.ingest.rows import Fields
from qualikit.model import Verdict

_FENCE = "```"
_FILE_NAME = re.compile(r"samples_(.+)_\d{4}-\d\d-\d\dT")


class _Request(msgspec.Struct):
    arg_0: str = ""


class _Row(msgspec.Struct):
    doc_id: int
    resps: list[list[str]]
    arguments: dict[str, _Request] = {}


def recognise(head: Head) -> Role | None:
    return Role.SAMPLES if has(head, "doc_id", "doc", "resps") else None


def convert(fields: Fields, context: Context) -> Iterator[Draft]:
    task = embedded_task(shaped(fields.get("doc"), dict[str, Any]))
    if task is None:
        context.leave_out(context.file.label, "an lm-eval task that is shaped like neither HumanEval nor MBPP")
        return
    row = shaped(fields, _Row)
    seen: set[int] = context.once("documents", set)
    if row.doc_id in seen:
        context.remark("a document that is logged once for each filter counts once")
        return
    seen.add(row.doc_id)
    named = _FILE_NAME.match(context.file.stem)
    model = context.model(context.file.folder.replace("__", "/") or context.file.stem, "the folder's name")
    arm = {"model": model, "variant": named and named[1]}
    replies = [reply for request in row.resps for reply in request]
    in_fence = any(request.arg_0.count(_FENCE) % 2 for request in row.arguments.values())
    recorded = {"verdict": _verdict(fields.get("pass@1", fields.get("pass_at_1")))}
    yield Draft(task, [arm | _text(reply, bool(task.get("prompt")), in_fence) | recorded for reply in replies])


def _text(reply: str, continues_prompt: bool, in_fence: bool) -> Fields:
    """The instruct tasks begin the model's turn for it, so that its reply holds only the closing fence."""
    if in_fence:
        reply = reply.partition(_FENCE)[0]
    return {"completion" if continues_prompt else "response" if _FENCE in reply else "code": reply}


def _verdict(pass_rate: object) -> Verdict | None:
    """A rate between 0 and 1 does not say which of the repeats passed."""
    return Verdict.ACCEPTED if pass_rate == 1 else Verdict.FAILED if pass_rate == 0 else None


IMPORTER = Importer("lm-eval", recognise, convert)
