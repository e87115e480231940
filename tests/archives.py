"""Small Python archives, and the real command line to score them with."""

import csv
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
from click.testing import CliRunner

from qualikit.cli.group import group

TASKS = [
    {
        "task_id": "add",
        "language": "python",
        "prompt": "def add(a, b):\n",
        "entry_point": "add",
        "tests": "assert add(2, 3) == 5\nassert add(918273645, 564738291) == 1483011936\n",
        "difficulty": "easy",
    },
    {
        "task_id": "double",
        "signature": {"name": "double", "params": [{"name": "n", "type": "int"}], "returns": "int"},
        "cases": [{"args": [n], "expected": 2 * n} for n in (0, 2, 7, 11)],
    },
]
ADD = "def add(a, b):\n    return a + b\n"
SUBTRACT = "def add(a, b):\n    return a - b\n"
DOUBLE = "class Solution:\n    def double(self, n):\n        return 2 * n\n"
SQUARE = "class Solution:\n    def double(self, n):\n        return n * n\n"


def sample(model="a", task_id="add", code=ADD, **fields):
    text = {} if {"response", "completion"} & set(fields) else {"code": code}
    return {"model": model, "task_id": task_id, "language": "python", **text, **fields}


def write_archive(folder, samples, tasks=TASKS):
    folder.mkdir(parents=True, exist_ok=True)
    for name, records in (("samples", samples), ("tasks", tasks)):
        if records:
            (folder / f"{name}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    return folder


def qualikit(*arguments, status=0):
    """Run a command in this process, which saves importing pandas each time. Its workers are real processes."""
    result = CliRunner().invoke(group, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def start_qualikit(*arguments, **options):
    command = [sys.executable, "-m", "qualikit", *map(str, arguments)]
    # A suite that a shell started in the background inherits an ignored Ctrl-C, and would hand that on.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def table(folder, name="samples"):
    with Path(folder, f"{name}.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def by_model(folder):
    return {row["model"]: row for row in table(folder)}


def csv_bytes(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*.csv")}


def run_json(folder):
    return json.loads(Path(folder, "run.json").read_text())


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return value


def all_gone(processes):
    def gone(process):
        try:
            return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(gone, processes))
