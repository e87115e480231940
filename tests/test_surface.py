"""What a release offered stays. `python -m tests.test_surface` adds today's names to the list."""

import inspect
import json
import tempfile
from dataclasses import fields
from pathlib import Path

import click

import qualikit
from qualikit.cli.group import group
from qualikit.ingest.fields import SAMPLE_FIELDS, TASK_FIELDS
from qualikit.ingest.importers import format_names
from qualikit.settings import GateSettings, Settings
from tests.report.stores import divergent, write_store

RELEASED = Path(__file__).parent / "fixtures/surface.json"


def commands(command=group, name="qualikit"):
    options = (param for param in command.params if isinstance(param, click.Option))
    yield name, [flag for option in options for flag in option.opts]
    if isinstance(command, click.Group):
        for child in command.list_commands(None):
            yield from commands(command.get_command(None, child), f"{name} {child}")


def python_names():
    yield "qualikit.__all__", qualikit.__all__
    for function in (qualikit.score, qualikit.load_tasks, qualikit.Run, qualikit.Judge, qualikit.Judge.judge):
        yield f"{function.__qualname__}()", inspect.signature(function).parameters.keys() - {"self"}
    for owner in (qualikit.Run, qualikit.Judge, qualikit.Judgement):
        yield owner.__name__, [name for name in vars(owner) if not name.startswith("_")]
    yield "Task", [field.name for field in fields(qualikit.Task)]
    yield "Verdict", list(qualikit.Verdict)


def surface(folder):
    run = qualikit.Run(write_store(folder, divergent()))
    sections = {name: getattr(Settings(), name) for name in Settings.__struct_fields__} | {"gates": GateSettings}
    found = {
        **dict(commands()),
        **dict(python_names()),
        **{f"[{name}]": section.__struct_fields__ for name, section in sections.items()},
        **{f"{name}.csv": run.table(name).columns for name in run.tables},
        "sample fields": SAMPLE_FIELDS,
        "task fields": TASK_FIELDS,
        "formats": format_names(),
    }
    return {place: set(names) for place, names in found.items()}


def released():
    return {place: set(names.split()) for place, names in json.loads(RELEASED.read_text()).items()}


def test_nothing_that_was_released_is_gone_and_nothing_new_is_unlisted(tmp_path):
    assert surface(tmp_path) == released()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        today, before = surface(Path(scratch)), released()
    both = {place: today.get(place, set()) | before.get(place, set()) for place in today | before}
    RELEASED.write_text(json.dumps({place: " ".join(sorted(names)) for place, names in both.items()}, indent=1) + "\n")
