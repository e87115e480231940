"""The demo archive's shape, and its Python samples judged without qualikit."""

import json
import re
from collections import Counter
from copy import deepcopy
from itertools import product

import pytest

from corpora.source.build import CORPORA

ARMS = ("plain-and-steady", "thorough-but-tangled", "tidy-but-careless")


def read(name):
    return [json.loads(line) for line in (CORPORA / "demo" / name).read_text().splitlines()]


TASKS = {task["task_id"]: task for task in read("tasks.jsonl")}
SAMPLES = read("samples.jsonl")


def outcome(sample):
    task = TASKS[sample["task_id"]]
    scope = {}
    try:
        exec(re.search(r"```python\n(.*)```", sample["response"], re.DOTALL)[1], scope)
        answers = [scope[task["signature"]["name"]](*deepcopy(case["args"])) for case in task["cases"]]
    except Exception as error:
        return type(error).__name__
    right = all(answer == pytest.approx(case["expected"]) for answer, case in zip(answers, task["cases"], strict=True))
    return "accepted" if right else "wrong"


def test_each_arm_attempts_each_job_once():
    attempts = sorted((sample["model"], sample["task_id"], sample["language"]) for sample in SAMPLES)
    assert len(TASKS) == 14
    assert attempts == sorted(product(ARMS, TASKS, ("python", "javascript", "php", "ruby")))


def test_one_reply_refuses_and_one_is_cut_short():
    assert sum("```" not in sample["response"] for sample in SAMPLES) == 1
    assert sum(sample["finish_reason"] == "length" for sample in SAMPLES) == 1


@pytest.mark.parametrize(
    ("arm", "expected"),
    [
        ("plain-and-steady", {"accepted": 13, "wrong": 1}),
        ("thorough-but-tangled", {"accepted": 14}),
        (
            "tidy-but-careless",
            {"accepted": 8, "SyntaxError": 1, "NameError": 3, "ModuleNotFoundError": 1, "ValueError": 1},
        ),
    ],
)
def test_python_samples_pass_and_fail_as_designed(arm, expected):
    assert Counter(outcome(s) for s in SAMPLES if (s["model"], s["language"]) == (arm, "python")) == expected
