import gzip
import json

import pytest

from qualikit.model import Arm, TextKind, Verdict
from tests.ingest.importers import records
from tests.ingest.importers.records import BODY, MULTIPL_E
from tests.ingest.reading import PROBLEM, SAMPLE, read, read_all, write, write_lines

ATTEMPT = {"task_id": "HumanEval/7", "completion": BODY}


def test_human_eval_calls_its_check_and_counts_a_judged_sample_once(tmp_path):
    write_lines(tmp_path / "HumanEval.jsonl", PROBLEM)
    write_lines(tmp_path / "terse/samples.jsonl", ATTEMPT, ATTEMPT)
    write_lines(tmp_path / "terse/samples.jsonl_results.jsonl", ATTEMPT | {"passed": False, "result": "timed out"})
    reading = read(tmp_path)
    assert reading.tasks[0].tests.endswith("\ncheck(double)\n")
    assert reading.tasks[0].reference == PROBLEM["prompt"] + PROBLEM["canonical_solution"]
    assert [(s.arm.model, s.recorded and s.recorded.verdict) for s in reading.samples] == [
        ("terse", Verdict.TIME_LIMIT),
        ("terse", None),
    ]
    assert "model 'terse' from the folder's name" in reading.notices


@pytest.mark.parametrize(
    ("record", "wanted"),
    [(ATTEMPT, "HumanEval.jsonl.gz"), (records.MXEVAL_SAMPLE, "mbjp_release"), ([[BODY]], "HumanEval")],
)
def test_missing_tasks_are_asked_for_once(tmp_path, record, wanted):
    (problem,) = read_all(write_lines(tmp_path / "a.jsonl", record, record)).problems
    assert wanted in problem.cause
    assert "--tasks" in problem.cause


@pytest.mark.parametrize(
    ("completion", "kind", "text"),
    [
        (PROBLEM["prompt"] + BODY, TextKind.COMPLETION, BODY),
        ("def double(n):\n" + BODY, TextKind.CODE, "def double(n):\n" + BODY),
        (BODY + "def double(n): ...", TextKind.COMPLETION, BODY + "def double(n): ..."),
    ],
)
def test_a_completion_that_repeats_the_function(tmp_path, completion, kind, text):
    tasks = write_lines(tmp_path / "tasks.jsonl", PROBLEM)
    sample = read(write_lines(tmp_path / "a.jsonl", ATTEMPT | {"completion": completion}), tasks=(tasks,)).samples[0]
    assert (sample.kind, sample.text) == (kind, text)


def test_multipl_e_results_stand_in_for_their_completions(tmp_path):
    folder = tmp_path / "humaneval-cpp-terse_7b-0.2-reworded"
    completions = MULTIPL_E | {"completions": ["return n;", "return;", "return 4;"]}
    write(folder / "HumanEval_7_twice.json.gz", gzip.compress(json.dumps(completions).encode()))
    results = [
        {"program": f"{MULTIPL_E['prompt']}{text}\n{MULTIPL_E['tests']}", "status": "SyntaxError", "stderr": stderr}
        for text, stderr in (("return n;", "killed"), ("return;", "a.cpp:2: error: no value"))
    ]
    write_lines(folder / "HumanEval_7_twice.results.json", MULTIPL_E | {"results": results})
    reading = read(tmp_path)
    assert [(s.text, s.recorded and s.recorded.verdict) for s in reading.samples] == [
        ("return n;", Verdict.FAILED),
        ("return;", Verdict.COMPILE_ERROR),
        ("return 4;", None),
    ]
    assert {sample.arm for sample in reading.samples} == {Arm("terse_7b", variant="temperature 0.2")}
    assert [(task.profile, task.extra["problem"]) for task in reading.tasks] == [("multipl-e", "HumanEval/7")]


def test_runs_with_other_prompts_keep_their_own_tasks(tmp_path):
    write_lines(tmp_path / "a/x.json", MULTIPL_E | {"completions": ["1"]})
    write_lines(tmp_path / "b/x.json", MULTIPL_E | {"completions": ["2"], "prompt": "// Reworded\n"})
    write_lines(tmp_path / "c/x.json", MULTIPL_E | {"completions": ["3"], "language": "cobol"})
    reading = read(tmp_path)
    prompts = {task.task_id: task.prompt for task in reading.tasks}
    assert [prompts[sample.task_id] for sample in reading.samples] == [MULTIPL_E["prompt"], "// Reworded\n"]
    assert "'cobol' is not one that qualikit judges" in reading.notices


def test_humaneval_x_results_give_the_task_that_the_problem_file_gives(tmp_path):
    results = read(write_lines(tmp_path / "go_terse_results.jsonl", records.GO_RESULT))
    (problem,) = read(write_lines(tmp_path / "humaneval_go.jsonl", records.GO_PROBLEM)).tasks
    for task in (problem, *results.tasks):
        assert (task.task_id, task.extra["source_id"], task.tests) == (
            "HumanEval/7",
            "Go/7",
            records.GO_PROBLEM["test"],
        )
        assert task.prompt == f"{records.GO_SETUP}\n{records.GO_FUNCTION}"
    sample = results.samples[0]
    assert (sample.arm.model, sample.index, sample.recorded.verdict) == ("terse", 1, Verdict.WRONG_ANSWER)


def test_humaneval_x_completes_rusts_prompt_and_calls_forgotten_tests(tmp_path):
    rust = {"task_id": "Rust/7", "prompt": "\n/* Twice. */\n", "declaration": "fn twice() {", "test": "mod tests {}"}
    script = rust | {"task_id": "JavaScript/7", "prompt": "const twice = () => {", "test": "const testIt = () => {}"}
    first, second = read(write_lines(tmp_path / "a.jsonl", rust, script)).tasks
    assert first.prompt == "fn main(){}\nfn twice() {\n/* Twice. */\n"
    assert second.tests.endswith("\ntestIt()\n")


def test_our_samples_find_a_task_by_its_sources_id(tmp_path):
    write_lines(tmp_path / "a.jsonl", SAMPLE | {"task_id": "Go/7", "language": "go"})
    write_lines(tmp_path / "z.jsonl", records.GO_PROBLEM)
    assert read(tmp_path).samples[0].task_id == "HumanEval/7"


def test_humanevalpack_is_scored_itself_unless_it_is_given_as_tasks(tmp_path):
    path = write_lines(tmp_path / "go.jsonl", records.GO_PROBLEM | {"buggy_solution": "    return n\n}\n"})
    assert [sample.arm.variant for sample in read(path).samples] == ["canonical", "buggy"]
    assert read(tasks=(path,)).samples == []


def test_mxeval_pairs_mbxp_but_not_its_humaneval(tmp_path):
    ids = ("MBJP/3", "HumanEval_java/3")
    write_lines(
        tmp_path / "problems.jsonl", *(records.MXEVAL_PROBLEM | {"task_id": i, "language": "java"} for i in ids)
    )
    write_lines(tmp_path / "mbjp_terse.jsonl", *({"task_id": i, "language": "java", "completion": "}"} for i in ids))
    reading = read(tmp_path)
    assert [task.task_id for task in reading.tasks] == ["MBPP/3", "HumanEval_java/3"]
    assert [(s.arm.model, s.task_id) for s in reading.samples] == [("terse", "MBPP/3"), ("terse", "HumanEval_java/3")]


def test_mceval_keeps_its_ids(tmp_path):
    reading = read(write_lines(tmp_path / "terse/Python.jsonl", records.MCEVAL | {"raw_generation": ["A reply"]}))
    task, sample = reading.tasks[0], reading.samples[0]
    assert (task.task_id, task.profile, task.difficulty) == ("Python/1", "mceval", "easy")
    assert (sample.arm.model, sample.task_id, sample.kind) == ("terse", "Python/1", TextKind.RESPONSE)


def test_bigcode_matches_by_prompt_though_the_run_began_later(tmp_path):
    write_lines(tmp_path / "tasks.jsonl", PROBLEM | {"task_id": "HumanEval/6", "prompt": "def other():\n"}, PROBLEM)
    write_lines(tmp_path / "generations_humaneval.json", [[PROBLEM["prompt"] + BODY], None])
    write_lines(tmp_path / "references_humaneval.json", ["check(double)"])
    write_lines(tmp_path / "evaluation_results.json", {"config": {"model": "org/terse"}})
    reading = read(tmp_path)
    assert [(s.arm.model, s.task_id, s.text) for s in reading.samples] == [("org/terse", "HumanEval/7", BODY)]
    assert "(problem 1): no generations" in reading.notices


def test_bigcode_matches_by_position_only_where_the_counts_agree(tmp_path):
    write_lines(tmp_path / "tasks.jsonl", records.MBPP)
    write_lines(tmp_path / "terse.json", [["x = 1"]])
    assert [(s.task_id, s.kind) for s in read(tmp_path).samples] == [("MBPP/11", TextKind.CODE)]
    write_lines(tmp_path / "terse.json", [["x = 1"], ["x = 2"]])
    assert "2 lists cannot be matched by position to 1" in read_all(tmp_path).problems[0].cause
