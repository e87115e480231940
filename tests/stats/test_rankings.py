import numpy as np
import pandas as pd
import pytest
from pytest import approx

from qualikit.stats.correctness import correctness, pass_at_k
from qualikit.stats.divergence import headline_pairs, weight_sensitivity
from qualikit.stats.leaders import leaders
from qualikit.stats.rankings import languages, models, overview, rankings
from tests.stats.synthetic import by_arm, sample, simulate, study


def test_a_rate_averages_samples_then_jobs_then_languages():
    rows = [sample("a", 0, n == 0, sample=n) for n in range(4)] + [sample("a", 1, True)]
    rows += [sample("a", 0, False, language="go")]
    assert by_arm(languages(study(rows)), "pass_at_1", language="python") == {"a": (0.25 + 1) / 2}
    assert by_arm(models(study(rows)), "pass_at_1") == {"a": (0.625 + 0) / 2}


def test_only_judged_and_counted_samples_enter_a_rate():
    rows = [sample("a", 0, True), sample("a", 1, "no_code"), sample("a", 2, "not_run"), sample("a", 3, None)]
    rows += [sample("a", 4, "compile_error", correctness=None), sample("a", 0, False, counted=False)]
    (row,) = models(study(rows)).to_dict("records")
    assert (row["samples"], row["not_run"], row["judged"], row["accepted"], row["pass_at_1"]) == (5, 1, 2, 1, 0.5)


def test_a_language_that_could_not_run_does_not_score_zero_through_its_empty_replies():
    rows = [sample("a", 0, True), sample("a", 0, "not_run", language="go"), sample("a", 1, "no_code", language="go")]
    assert by_arm(languages(study(rows)), "pass_at_1", language="go") == {"a": None}
    assert by_arm(models(study(rows)), "pass_at_1") == {"a": 1}


def test_ranks_use_the_first_round_and_repair_the_last():
    rows = [sample("a", 0, False, 0.2), sample("a", 0, True, 0.9, round=1), sample("a", 1, True, 0.5)]
    rows += [sample("a", 2, False), sample("a", 2, True, round=1), sample("a", 2, False, round=2)]
    rows += [sample("b", task, task == 0) for task in range(3)]
    table = models(study(rows))
    assert by_arm(table, "pass_at_1") == approx({"a": 1 / 3, "b": 1 / 3})
    assert by_arm(table, "pass_after_repair") == approx({"a": 2 / 3, "b": 1 / 3})
    assert by_arm(table, "quality_raw")["a"] == 0.5
    assert by_arm(table, "correctness_rank") == {"a": 1, "b": 1}
    assert by_arm(models(study(rows, rank_by="pass_after_repair")), "correctness_rank") == {"a": 1, "b": 2}


def test_coverage_counts_a_problem_once_across_languages_and_ids():
    rows = [sample("a", 0, True), sample("a", "go/0", True, language="go", problem="t0"), sample("a", 1, False)]
    assert by_arm(models(study(rows)), "coverage") == {"a": 1}


def test_a_lone_arm_gets_only_the_plain_mean():
    table = models(study(sample("a", task, True, 0.5 + task / 100) for task in range(21)))
    assert by_arm(table, "quality_raw") == approx({"a": 0.6})
    assert table[["quality", "quality_rank", "correctness_rank"]].isna().all(axis=None)


def test_arms_that_share_no_job_are_not_ranked_together():
    rows = [sample(model, task, task < solved) for model, solved in (("a", 4), ("b", 3)) for task in range(5)]
    rows += [sample(m, task, task < solved, language="go") for m, solved in (("c", 2), ("d", 1)) for task in range(5)]
    table = models(study([*rows, sample("e", 9)]))
    assert by_arm(table, "correctness_rank") == {"a": 1, "b": 2, "c": 1, "d": 2, "e": None}
    assert headline_pairs(study(rows))[["model_a", "model_b"]].values.tolist() == [["a", "b"], ["c", "d"]]


def test_quality_is_the_mean_prediction_of_a_least_squares_fit_in_each_language():
    rows = simulate(0, {"a": (1, 0.7), "b": (0, 0.8), "c": (-0.5, 0.75)}, 40)
    accepted = pd.DataFrame(rows).query("verdict == 'accepted'")
    predictions = []
    for _, part in accepted.groupby("language"):
        design = pd.get_dummies(part[["model", "task_id"]], dtype=float)
        effects = np.linalg.lstsq(design, part["quality"], rcond=None)[0]
        predictions.append(effects[:3] + effects[3:].mean())
    assert models(study(rows))["quality"].tolist() == approx(np.mean(predictions, axis=0))


def test_short_wrong_stubs_do_not_top_the_quality_ranking():
    rows = [sample(model, task, True, score) for model, score in (("a", 0.7), ("b", 0.6)) for task in range(20)]
    rows += [sample("stubs", task, task < 2, 1.0) for task in range(20)]
    assert by_arm(models(study(rows)), "quality_rank") == {"a": 1, "b": 2, "stubs": None}


def test_solving_only_easy_tasks_does_not_look_cleaner():
    rows = [sample("all", task, True, 1 - task / 50) for task in range(30)]
    rows += [sample("easy", task, task < 12, 1 - task / 50) for task in range(30)]
    table = models(study(rows))
    assert by_arm(table, "quality_raw")["easy"] > by_arm(table, "quality_raw")["all"] + 0.1
    assert by_arm(table, "quality_rank") == {"all": 1, "easy": 1}


def test_the_fit_stays_on_the_scale():
    rows = [sample("a", task, True, 0.5 if task < 10 else 1.0) for task in range(20)]
    rows += [sample("b", task, task < 10, 0.9) for task in range(20)]
    assert by_arm(models(study(rows)), "quality") == {"a": 0.75, "b": 1}


def test_failing_in_a_strictly_linted_language_does_not_look_cleaner():
    rows = [
        sample(model, task, not (model == "c" and language == "go"), score, language=language)
        for model in "abc"
        for language, score in (("python", 0.9), ("go", 0.5))
        for task in range(12)
    ]
    assert by_arm(models(study(rows)), "quality") == approx(dict.fromkeys("abc", 0.7))


@pytest.mark.parametrize(("common", "ranks"), [(9, {"a": None, "b": None}), (10, {"a": 2, "b": 1})])
def test_a_quality_rank_needs_ten_accepted_jobs_in_common(common, ranks):
    rows = [sample("a", task, True, 0.5) for task in range(20)]
    rows += [sample("b", task, task < common, 0.6) for task in range(20)]
    assert by_arm(models(study(rows)), "quality_rank") == ranks


def test_without_any_verdict_quality_is_of_all_parsable_samples():
    rows = [sample(model, task, None, score) for model, score in (("a", 0.7), ("b", 0.6)) for task in range(12)]
    table = models(study([*rows, sample("b", 12, None)]))
    assert by_arm(table, "quality_rank") == {"a": 1, "b": 2}
    assert by_arm(table, "pass_at_1") == by_arm(table, "accepted") == {"a": None, "b": None}
    assert by_arm(table, "no_score_share") == approx({"a": 0, "b": 1 / 13})


def test_arms_whose_names_would_collide_stay_apart():
    table = models(study([sample("m", 0, True, strategy="x"), sample("m", 0, False, variant="x")]))
    assert by_arm(table, "pass_at_1") == {"model=m / strategy=x": 1, "model=m / variant=x": 0}


def test_one_outcome_per_problem_gets_wilson_and_mcnemar():
    rows = [sample("a", task, task < 108) for task in range(200)] + [sample("b", t, t < 100) for t in range(200)]
    (pair,) = headline_pairs(study(rows)).to_dict("records")
    assert (pair["correctness_gap"], pair["correctness_p"], pair["shared_accepted"]) == approx((0.04, 2 / 256, 100))
    assert by_arm(rankings(study(rows)), "correctness_low")["b"] == approx(0.4314, abs=1e-4)


def test_one_failure_among_translations_does_not_give_an_interval_up_to_certainty():
    rows = [sample("a", task, (task, name) != (0, "go"), language=name) for task in range(50) for name in ("c", "go")]
    (row,) = rankings(study(rows)).to_dict("records")
    assert (row["correctness_low"], row["correctness_high"]) == approx((0.911, 0.999), abs=1e-3)


def test_translations_of_a_problem_are_not_more_evidence():
    names = ("c", "go", "java", "php", "ruby")
    rows = [sample(m, t, m == "a" or t > 2, language=name) for m in "ab" for t in range(20) for name in names]
    assert headline_pairs(study(rows))["correctness_p"].tolist() == [0.25]


@pytest.mark.parametrize(("quality", "status"), [(0.6, "reversed"), (0.8, "aligned"), (0.7, "unclear")])
def test_a_pairs_status(quality, status):
    rows = [sample("a", task, True, quality) for task in range(30)] + [sample("b", t, t < 15, 0.7) for t in range(30)]
    (pair,) = headline_pairs(study(rows)).to_dict("records")
    assert (pair["status"], pair["quality_gap"]) == (status, approx(quality - 0.7))


def test_p_is_adjusted_over_the_pairs():
    rows = [sample(model, task, model != "c" or task > 5) for model in "abc" for task in range(20)]
    assert headline_pairs(study(rows))["correctness_p"].tolist() == approx([1, 3 * 2 / 64, 3 * 2 / 64])


def test_rank_intervals_span_the_arms_that_cannot_be_told_apart():
    rows = [sample(m, t, t % 2 == odd) for m, odd in (("a", 0), ("b", 1)) for t in range(40)]
    table = rankings(study(rows + [sample("c", task, False) for task in range(40)]))
    assert by_arm(table, "correctness_rank_best") == {"a": 1, "b": 1, "c": 3}
    assert by_arm(table, "correctness_rank_worst") == {"a": 2, "b": 2, "c": 3}


def test_each_language_has_its_own_leader():
    solved = {("a", "go"): 30, ("b", "go"): 12, ("a", "ruby"): 20, ("b", "ruby"): 22}
    rows = [sample(m, t, t < n, 0.5, language=name) for (m, name), n in solved.items() for t in range(30)]
    table = leaders(study(rows)).set_index("slice")[["most_correct", "correctness_lead", "cleanest", "quality_lead"]]
    assert table.loc["language:go"].tolist() == ["a", "clear", "a, b", "tied"]
    assert table.loc["language:ruby"].tolist() == ["b", "unclear", "a, b", "tied"]


def test_pass_at_k_needs_k_samples_of_every_job():
    rows = [sample("a", task, n < 1, sample=n) for task, size in ((0, 5), (1, 3)) for n in range(size)]
    table = pass_at_k(study([*rows, sample("b", 0)])).query("slice == 'all'")
    assert table[["arm", "k"]].values.tolist() == [["a", 1], ["a", 2], ["a", 3]]
    assert table["pass_at_k"].tolist() == approx([(1 / 5 + 1 / 3) / 2, (2 / 5 + 2 / 3) / 2, (3 / 5 + 1) / 2])
    assert pass_at_k(study([sample("b", 0)])).empty


def test_slices_by_difficulty_and_topic_with_the_human_baseline():
    easy = {"difficulty": "easy", "topics": "Array;Math", "acceptance_rate": 0.8}
    hard = {"difficulty": "Hard", "topics": "Math", "acceptance_rate": 0.2}
    run = study([sample("a", 0, True, **easy), sample("a", 1, False, correctness=0.5, **hard)])
    table = correctness(run).set_index("slice")[["pass_at_1", "mean_correctness", "human_baseline"]]
    assert table.loc["topic:Math"].tolist() == [0.5, 0.75, 0.5]
    assert table.loc["topic:Array"].tolist() == table.loc["difficulty:easy"].tolist() == [1, 1, 0.8]
    assert by_arm(overview(run), "hard_correctness") == {"a": 0}


def test_a_ranking_that_rests_on_one_signal_does_not_survive_without_it():
    signals = {"a": (0.9, 0.6, 0.6), "b": (0.3, 0.7, 0.7)}
    rows = [
        sample(model, task, True, np.mean(s), structure_score=s[0], rule_score=s[1], lint_score=s[2])
        for model, s in signals.items()
        for task in range(12)
    ]
    table = weight_sensitivity(study(rows))
    assert by_arm(table, "quality_rank", weights="equal") == {"a": 1, "b": 2}
    assert by_arm(table, "rank_change", weights="without structure") == {"a": -1, "b": 1}
