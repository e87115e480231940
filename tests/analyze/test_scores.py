from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qualikit.analyze.scores import Scores, score
from qualikit.model import Category, Finding, Findings, Metrics, Status
from qualikit.source import Origin

SIMPLE = Metrics(8, 1, 2, 3, 2, 8, 1)
CLEAN = Findings(Status.MEASURED)


def finding(tool="ast-grep", concept="debug-print", line=3, category=Category.WARNING, **changes):
    pack = "qualikit" if tool == "ast-grep" else tool
    return replace(Finding(tool, pack, f"{tool}-{concept}", category, line, 1, Origin.MODEL, "", concept), **changes)


def measured(*items):
    return Findings(Status.MEASURED, items)


def test_the_worked_example_of_the_docs():
    metrics = replace(SIMPLE, max_complexity=10, max_function_length=30, max_nesting=3)
    rules = measured(finding(), finding(concept="boolean-comparison", line=9, category=Category.CONVENTION))
    lint = measured(finding("ruff"), finding("pylint", "unused-variable", 5))
    scores = score(metrics, rules, lint)
    values = (scores.structure_score, scores.rule_score, scores.lint_score, scores.quality)
    assert values == pytest.approx((0.739, 0.762, 0.8, 0.767), abs=5e-4)
    assert (scores.rule_findings, scores.lint_findings, scores.quality_signals) == (2, 2, "structure+rules+lint")


def test_code_without_metrics_has_no_score_however_clean():
    assert score(None, CLEAN, CLEAN) == Scores()


def test_shorter_is_not_better_within_the_free_range():
    one_line, roomy = Metrics(1, 1, 0, 1, 0, 1, 0), Metrics(60, 3, 12, 5, 6, 20, 2)
    assert score(one_line, CLEAN, CLEAN).quality == score(roomy, CLEAN, CLEAN).quality == 1


def test_more_lines_do_not_dilute_a_finding():
    assert score(SIMPLE, measured(finding()), None) == score(replace(SIMPLE, sloc=900), measured(finding()), None)


def test_a_signal_that_is_off_is_dropped():
    scores = score(SIMPLE, measured(finding()), None)
    assert (scores.quality, scores.quality_signals, scores.lint_findings) == (0.9, "structure+rules", None)


@pytest.mark.parametrize("status", [Status.FAILED, Status.UNAVAILABLE])
def test_a_signal_that_failed_is_never_clean(status):
    scores = score(SIMPLE, CLEAN, Findings(status, reason="crashed"))
    assert (scores.quality, scores.lint_score, scores.lint_findings, scores.rule_score) == (None, None, None, 1)


def test_the_prompts_findings_are_not_charged():
    scores = score(SIMPLE, measured(finding(origin=Origin.PROMPT)), measured(finding("ruff", origin=Origin.PROMPT)))
    assert (scores.quality, scores.rule_findings, scores.lint_findings) == (1, 0, 0)


def test_a_users_pack_counts_only_on_request():
    rules, lint = measured(finding(pack="house")), measured(finding("ruff"))
    assert score(SIMPLE, rules, lint) == score(SIMPLE, CLEAN, lint)
    assert score(SIMPLE, rules, None, ["house"]).rule_score == 0.8


def test_one_defect_counts_once_however_many_tools_report_it():
    twice = measured(finding("ruff"), finding("pylint", line=4))
    assert score(SIMPLE, measured(finding()), twice).lint_score == 1
    assert score(SIMPLE, CLEAN, twice).lint_score == 0.8


def test_other_defects_of_the_same_kind_still_count():
    assert score(SIMPLE, measured(finding()), measured(finding("ruff"), finding("ruff", line=4))).lint_score == 0.8
    assert score(SIMPLE, measured(finding()), measured(finding("ruff", line=30))).lint_score == 0.8


def test_a_habit_counts_three_times_at_most():
    repeated = [score(SIMPLE, measured(*(finding(line=n) for n in range(count))), None) for count in (2, 3, 40)]
    assert repeated[0].rule_score > repeated[1].rule_score == repeated[2].rule_score
    assert repeated[2].rule_findings == 40


lint_findings = st.builds(finding, st.sampled_from(["ruff", "pylint"]), st.sampled_from(["", "a"]), st.integers(1, 9))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(lint_findings, min_size=1, max_size=8), st.randoms())
def test_the_order_of_findings_is_immaterial(items, random):
    scores = score(SIMPLE, CLEAN, measured(*items))
    assert scores == score(SIMPLE, CLEAN, measured(*random.sample(items, len(items))))
    assert 0 < scores.lint_score < 1
