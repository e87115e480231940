import pytest

from qualikit.model import Arm, TextKind, Verdict
from tests.ingest.importers.records import BODY, PLUS_PROBLEM, PLUS_RESULTS
from tests.ingest.reading import PROBLEM, read, write, write_lines


def passes(tmp_path, solution, format=None, **problem):
    """Run a solution written in this file against the tests that the importer builds."""
    (task,) = read(write_lines(tmp_path / "tasks.jsonl", PLUS_PROBLEM | problem), format=format).tasks
    try:
        exec(f"{solution}\n{task.tests}", {})
    except AssertionError:
        return False
    return True


def test_the_extended_inputs_catch_what_the_base_ones_miss(tmp_path):
    assert passes(tmp_path, "def double(n): return 2 * n\nlen = zip = None")
    assert not passes(tmp_path, "def double(n): return 2 * abs(n)")
    assert passes(tmp_path, "def double(n): return 2 * abs(n)", format="evalplus-base")


@pytest.mark.parametrize(
    ("result", "expected"), [("[n + 1e-8]", True), ("[n + 1e-3]", False), ("(n + 0.0,)", False), ("[n, n]", False)]
)
def test_floats_have_a_tolerance(tmp_path, result, expected):
    assert passes(tmp_path, f"def double(n): return {result}", canonical_solution="    return [n + 0.0]") is expected


def test_a_solution_that_changes_its_argument_does_not_change_the_references(tmp_path):
    problem = {"canonical_solution": "    return n", "base_input": [[[1]]], "plus_input": {}}
    assert not passes(tmp_path, "def double(n): n.clear(); return n", **problem)


def test_any_root_is_right(tmp_path):
    problem = {"entry_point": "find_zero", "base_input": [[[-4, 0, 1]]], "plus_input": [], "atol": 1e-4}
    assert [passes(tmp_path, f"def find_zero(xs): return {root}", **problem) for root in (2, -2, 1)] == [
        True,
        True,
        False,
    ]


def test_mbpp_gets_its_tuples_back_and_compares_sets(tmp_path):
    problem = {"task_id": "Mbpp/2", "entry_point": "similar_elements", "prompt": "", "plus_input": []}
    problem |= {"canonical_solution": "def similar_elements(a, b): return a + b", "base_input": [[[1], [2]]]}
    assert passes(tmp_path, "def similar_elements(a, b): return b + a + ()", **problem)


@pytest.mark.parametrize(
    ("format", "problem", "verdict"),
    [
        (None, PLUS_PROBLEM, Verdict.FAILED),
        ("evalplus-base", PLUS_PROBLEM, Verdict.ACCEPTED),
        (None, PROBLEM, Verdict.ACCEPTED),
    ],
)
def test_the_recorded_verdict_is_that_of_the_inputs_that_run(tmp_path, format, problem, verdict):
    write_lines(tmp_path / "problems.jsonl", problem)
    write_lines(tmp_path / "org--terse_vllm_temp_0.0.eval_results.json", PLUS_RESULTS)
    write_lines(tmp_path / "org--terse_vllm_temp_0.0.jsonl", {"task_id": "HumanEval/7", "completion": BODY})
    (sample,) = read(tmp_path, format=format).samples
    assert (sample.arm, sample.text) == (Arm("org/terse", variant="temperature 0.0"), BODY)
    assert sample.recorded.verdict is verdict


def test_raw_replies_are_measured_without_tasks(tmp_path):
    reading = read(write_lines(tmp_path / "terse.raw.jsonl", {"task_id": "HumanEval/7", "solution": "Sure!"}))
    assert (reading.samples[0].arm, reading.samples[0].kind) == (Arm("terse", variant="raw"), TextKind.RESPONSE)
    assert "pass HumanEvalPlus.jsonl.gz" in reading.notices


def test_a_folder_of_modules_counts_once_beside_its_results(tmp_path):
    write_lines(tmp_path / "tasks.jsonl", PLUS_PROBLEM)
    write(tmp_path / "terse/HumanEval_7/0.py", PROBLEM["prompt"] + BODY)
    assert [(s.arm.model, s.task_id, s.recorded) for s in read(tmp_path).samples] == [("terse", "HumanEval/7", None)]
    write_lines(tmp_path / "terse/eval_results.json", PLUS_RESULTS)
    assert [(s.arm.model, s.recorded.verdict) for s in read(tmp_path).samples] == [("terse", Verdict.FAILED)]
