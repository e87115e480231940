"""Inspect's logs, in its `.eval` and JSON forms."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import msgspec

from qualikit.ingest.importers.base import Context, Draft, Head, Importer, Role, shaped
from qualikit.ingest.importers.mbpp import embedded_task
from qualikit.ingest.rows import Fields
from qualikit.model import Verdict

_ATTACHMENT = "attachment://"
_VERDICTS = {"C": Verdict.ACCEPTED, "I": Verdict.FAILED}


class _Part(msgspec.Struct):
    type: str
    text: str = ""


class _Message(msgspec.Struct):
    content: str | list[_Part] = ""


class _Choice(msgspec.Struct):
    message: _Message
    stop_reason: str | None = None


class _Usage(msgspec.Struct):
    output_tokens: int | None = None


class _Output(msgspec.Struct):
    choices: list[_Choice] = []
    usage: _Usage | None = None


class _Score(msgspec.Struct):
    value: Any = None


class _Sample(msgspec.Struct):
    id: str | int
    output: _Output
    epoch: int = 1
    scores: dict[str, _Score] | None = None
    metadata: dict[str, Any] | None = None
    attachments: dict[str, str] = {}
    completed_at: str | None = None


class _Eval(msgspec.Struct):
    model: str


class _Log(msgspec.Struct):
    eval: _Eval
    samples: list[_Sample] | None = None


def recognise(head: Head) -> Role | None:
    spec = head.get("eval")
    return Role.SAMPLES if isinstance(spec, dict) and "model" in spec and "task" in spec else None


def convert(fields: Fields, context: Context) -> Iterator[Draft]:
    log = shaped(fields, _Log)
    if not log.samples:
        context.leave_out(context.file.label, "an Inspect log without samples")
    for sample in log.samples or ():
        if not sample.output.choices:
            context.leave_out(f"{sample.id} (epoch {sample.epoch})", "the request failed, so there is no reply")
            continue
        attempt = _attempt(sample) | {"model": context.model(log.eval.model, "the log")}
        task = embedded_task({"task_id": sample.id} | (sample.metadata or {}))
        if task is None:
            known = context.needed_task(str(sample.id), context.options.language, "a task file with the log's ids")
            language = (known and known.language) or (sample.metadata or {}).get("language")
            attempt |= {"task_id": sample.id, "language": language}
        yield Draft(task, [attempt])


def _attempt(sample: _Sample) -> Fields:
    choice = sample.output.choices[0]
    content = choice.message.content
    texts = [content] if isinstance(content, str) else [part.text for part in content if part.type == "text"]
    scores = {str(score.value) for score in (sample.scores or {}).values()}
    return {
        "response": "\n".join(sample.attachments.get(text.removeprefix(_ATTACHMENT), text) for text in texts),
        "epoch": sample.epoch,
        "verdict": _VERDICTS.get(scores.pop()) if len(scores) == 1 else None,
        "finish_reason": "length" if choice.stop_reason in ("max_tokens", "model_length") else choice.stop_reason,
        "output_tokens": sample.output.usage and sample.output.usage.output_tokens,
        "timestamp": sample.completed_at,
    }


IMPORTER = Importer("inspect", recognise, convert)
