import json

import pytest

from tests.archives import qualikit
from tests.report.stores import provenance, write_store
from tests.stats.synthetic import sample


def arm(model, solved, quality=0.8):
    return [sample(model, task, task in solved, quality) for task in range(40)]


@pytest.fixture
def compare(tmp_path):
    def run(base, new, *arguments, status=0, **described):
        folders = write_store(tmp_path / "base", base), write_store(tmp_path / "new", new, **described)
        return qualikit("compare", *folders, *arguments, status=status)

    return run


def test_jobs_gained_and_lost_by_an_upgrade_under_another_name(compare):
    result = json.loads(compare(arm("v1", range(30)), arm("v2", range(2, 33), 0.85), "--format", "json").stdout)
    moved = {job["task_id"]: job["outcome"] for job in result["jobs"]}
    assert moved == {"t0": "lost", "t1": "lost", "t30": "gained", "t31": "gained", "t32": "gained"}
    changes = [(row["metric"], row["jobs"], row["change"], row["status"]) for row in result["changes"]]
    assert changes == [("pass_at_1", 40, 0.025, "unclear"), ("quality", 28, 0.05, "better")]
    assert result["warnings"] == []


@pytest.mark.parametrize(
    ("new", "status"), [(arm("m", range(27)), 0), (arm("m", range(22)), 3), (arm("m", range(40), 0.7), 3)]
)
def test_only_a_clear_regression_fails_and_only_on_request(compare, new, status):
    compare(arm("m", range(30)), new, "--fail-on-regression", status=status)
    assert ("Clear regression" in compare(arm("m", range(30)), new, "--format", "markdown").stdout) == bool(status)


def test_a_run_that_measured_nothing_does_not_pass(compare):
    broken = [sample("m", task, "not_run") for task in range(40)]
    assert "no measured job in common" in compare(arm("m", range(30)), broken, "--fail-on-regression", status=2).output


def test_different_rules_and_toolchains_are_pointed_out(compare):
    languages = {"python": provenance(["python"])["languages"]["python"] | {"rules": "other", "execution": None}}
    output = compare(arm("m", range(9)), arm("m", range(9))[:30], languages=languages).output
    assert "rules differ for python" in output
    assert "toolchains differ for python" in output
    assert "linters differ" not in output
    assert "only in the base run, and so left out: 10 jobs" in output


def test_arms_that_do_not_pair_by_name_must_be_named(compare):
    base, new = arm("a", range(9)) + arm("b", range(9)), arm("c", range(9))
    assert "--arms BASE_ARM NEW_ARM" in compare(base, new, status=2).output
    assert "has no arm 'x'" in compare(base, new, "--arms", "x", "c", status=2).output
    assert "Not compared, from the base run: a" in compare(base, new, "--arms", "b", "c").output
