"""The first sentences claim no more than the tests support."""

import pytest

from qualikit.report import ReportOptions
from qualikit.report.answers import headline
from qualikit.report.cautions import cautions
from tests.stats.synthetic import sample, study


def arm(model, solved, quality, tasks=40, **more):
    return [sample(model, task, task < solved, quality, **more) for task in range(tasks)]


@pytest.mark.parametrize(
    ("rows", "conclusion", "answers"),
    [
        (arm("a", 40, 0.6) + arm("b", 20, 0.8), "a is the most correct, but b is the cleanest", ["a", "b", "Yes"]),
        (arm("a", 40, 0.8) + arm("b", 20, 0.6), "a is both the most correct and the cleanest", ["a", "a", "No"]),
        (
            arm("a", 22, 0.6) + arm("b", 20, 0.8),
            "a leads on correctness, within noise; b is the cleanest",
            ["a", "b", "Not clearly"],
        ),
        (
            arm("a", 20, 0.7) + arm("b", 20, 0.7),
            "No arm is clearly the most correct or the cleanest",
            ["a and b", "a and b", "Not clearly"],
        ),
        (arm("a", 40, 0.7) + arm("b", 0, 0.9), "a is the most correct", ["a", "Not ranked", "Cannot tell"]),
        (arm("a", 20, 0.7), "a is the only arm, so nothing is ranked", ["50.0%", "0.700", "Cannot tell"]),
        (
            arm("a", 20, 0.7) + arm("b", 9, 0.7, language="go"),
            "These arms cannot be ranked against each other",
            ["Not ranked", "Not ranked", "Cannot tell"],
        ),
        (
            [sample("a", 0, "not_run")],
            "a is the only arm, so nothing is ranked",
            ["Not measured", "Not measured", "Cannot tell"],
        ),
    ],
)
def test_the_headline(rows, conclusion, answers):
    said, parts = headline(study(rows))
    assert (said, [part.answer for part in parts]) == (conclusion, answers)


def test_a_lead_that_comes_from_easier_tasks_is_not_called_clear():
    rows = [sample("a", task, task >= 10) for task in range(60)] + [sample("b", task, task < 20) for task in range(30)]
    correct = headline(study(rows))[1][0]
    assert (correct.answer, correct.clear) == ("a", False)
    assert "+0.0 points on the jobs they share" in correct.detail


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([sample("a", t, t == 0 or "time_limit", language="go") for t in range(10)], "Nearly all Go samples"),
        ([sample("a", 40, "not_run")], "outside every rate: 1 sample in Python"),
        ([sample("a", 40, lint_status="failed")], "lint stage gave no result for 1 sample"),
        (arm("b", 20, 0.5, tasks=30), "task sets differ"),
        (arm("b", 20, 0.5, language="go"), "2 groups that share no job"),
        (arm("b", 20, 0.5) + arm("c", 3, 0.5), "No quality rank for c"),
        ([sample("b", t, t < 30 or "no_code") for t in range(40)], "No code was found in 25% of the samples of b"),
        ([sample("a", 40, "compile_error", reason="faulty_tests")], "do not parse in Python"),
        ([sample("a", 40, public_only=True)], "1 of 41 verdicts rest on public examples"),
    ],
)
def test_cautions(rows, words):
    sound = arm("a", 30, 0.5)
    assert cautions(study(sound), ReportOptions(), {}) == ()
    assert words in " ".join(cautions(study(sound + rows), ReportOptions(), {}))


def test_a_reader_learns_that_the_archive_was_not_scored_whole():
    provenance = {"options": {"limit": 40}, "counts": {"skipped": 3}}
    pilot, invalid = cautions(study(arm("a", 30, 0.5)), ReportOptions(), provenance)
    assert "at most 40 problems" in pilot
    assert "3 records" in invalid
