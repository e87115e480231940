from pytest import approx

from qualikit.stats.setups import cost, gates, repair_gains, repairs, setup_pairs, setups
from tests.stats.synthetic import sample, study


def refused(task, rejection, run_verdict=None, **more):
    return sample("m", task, "compile_error", rejection=rejection, run_verdict=run_verdict, **more)


def only(table, **where):
    (row,) = [row for row in table.to_dict("records") if where.items() <= row.items()]
    return row


def picked(row, *names):
    return tuple(row[name] for name in names)


def test_catch_false_alarms_and_trust_of_a_stricter_gate():
    strict = {"gate": "python-mypy"}
    rows = [sample("m", task, task < 4, **strict) for task in range(6)]
    rows += [refused(6, "syntax", **strict), refused(7, "semantic", "runtime_error", **strict)]
    rows += [refused(8, "semantic", "accepted", **strict), sample("m", 9, "no_code", **strict)]
    default = [(r["sample_id"], "", r["task_id"] != "t6", r["run_verdict"], r["rejection"]) for r in rows[:9]]
    run = study(rows, gates=default)
    row = only(gates(run), checked_by="python-mypy")
    assert picked(row, "wrong", "catch", "catch_semantic", "catch_past_default") == approx((4, 2 / 4, 1 / 3, 1 / 3))
    assert picked(row, "false_alarms", "false_alarm_rate", "trust", "silent_wrong") == approx((1, 1 / 5, 4 / 6, 2))
    assert picked(only(setups(run)), "judged", "accepted", "correct") == (10, 4, 5)


def test_false_alarms_are_not_measurable_where_rejected_code_cannot_run():
    row = only(gates(study([sample("m", 0, language="rust"), refused(1, "semantic", language="rust")])))
    assert picked(row, "checked_by", "catch", "false_alarms") == ("default", 1, None)


def test_a_gate_is_not_rated_where_a_recorded_failure_may_have_been_its_refusal():
    rows = [sample("m", 0), sample("m", 1, "failed", gate_passed=None), sample("m", 0, language="go")]
    assert gates(study(rows))["language"].tolist() == ["go"]


def test_an_extra_gate_changes_only_the_gate_table():
    row = sample("m", 0, False)
    run = study([row], gates=[(row["sample_id"], "python-mypy", False, "wrong_answer", "semantic")])
    assert gates(run).set_index("checked_by")["catch"].to_dict() == {"default": 0, "python-mypy": 1}


def repaired():
    tokens = {"output_tokens": 100}
    rows = [sample("m", 0, True, **tokens)]
    rows += [refused(1, "import", **tokens), sample("m", 1, True, round=1, output_tokens=50)]
    rows += [refused(2, "syntax", **tokens), sample("m", 2, False, round=1, output_tokens=50)]
    rows += [refused(3, "syntax", round=n, solution_hash="same", **tokens) for n in range(3)]
    return rows


def test_what_repair_recovers():
    run = study(repaired())
    names = ("rejected", "turned_green", "turned_correct", "still_rejected", "repairs", "unchanged", "recover")
    assert picked(only(repairs(run)), *names) == approx((3, 2, 1, 1, 4, 2, 1 / 3))
    assert repair_gains(run).set_index("rejection")["gained"].to_dict() == {"import": 1, "syntax": 0}
    assert picked(only(setups(run)), "accepted", "accepted_after_repair") == (1, 2)
    assert repairs(study([sample("m", 0)])).empty


def test_cost_needs_every_samples_tokens():
    row = only(cost(study(repaired())))
    assert picked(row, "output_tokens", "tokens_per_accepted_task", "repair_factor") == (700, 350, 700 / 400)
    assert cost(study([*repaired(), sample("m", 9)])).empty


def test_setups_pair_by_problem_across_languages():
    rows = [sample("m", task, task < 28 or task > 50) for task in range(60)]
    rows += [sample("m", f"go/{t}", 28 <= t < 41 or t > 50, language="go", problem=f"t{t}") for t in range(60)]
    row = only(setup_pairs(study(rows)))
    assert picked(row, "language_a", "problems", "only_a", "only_b") == ("go", 60, 13, 28)
    assert row["raw_p"] == row["p"] == approx(0.028, abs=5e-4)
