"""Small runs with holes of every kind still get a report, with no warning from the arithmetic."""

import json
import random
from itertools import product

import pytest

from qualikit.report import write_report
from tests.archives import table
from tests.report.stores import debug_print, write_store
from tests.stats.synthetic import sample

VERDICTS = [True, True, False, "compile_error", "no_code", "not_run", "failed", None]
FACTS = {
    "difficulty": ["easy", "hard", None],
    "topics": ["", "A", "A;B"],
    "acceptance_rate": [None, 0.2, 0.7],
}
DETAILS = {
    "recorded_verdict": [None, "accepted", "failed"],
    "output_tokens": [None, 0, 9],
    "tests_total": [None, 0, 4],
    "findings": [(), (debug_print(),)],
    "lint_score": [None, 0.5],
    "fix": ["", "add_import"],
    "code": ["", "x = 1\n\n"],
}


def odd_rows(seed):
    choose = random.Random(seed)

    def some(values):
        return choose.choices(values, k=choose.randint(1, len(values)))

    verdicts, qualities, kept = some(VERDICTS), some([None, 0.3, 0.8, 1.0]), choose.choice([0.3, 0.8, 1])
    facts, details = ({name: some(values) for name, values in part.items()} for part in (FACTS, DETAILS))
    tasks = {
        task: {name: choose.choice(values) for name, values in facts.items()}
        for task in range(choose.choice([1, 3, 14]))
    }
    places = list(product(*(sorted(set(some(v))) for v in ("abc", ["go", "c"], [0, 0, 1], [0, 0, 1])), tasks))
    rows = []
    for model, language, index, attempt, task in choose.sample(places, max(1, int(kept * len(places)))):
        more = tasks[task] | {name: choose.choice(values) for name, values in details.items()}
        verdict, quality = choose.choice(verdicts), choose.choice(qualities)
        rows.append(sample(model, task, verdict, quality, language=language, sample=index, round=attempt, **more))
    return rows


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(6))
def test_an_odd_run_is_reported(tmp_path, seed):
    rows = odd_rows(seed)
    write_report(write_store(tmp_path, rows), paper=tmp_path / "paper")
    assert len(table(tmp_path)) == len(rows)
    assert "nan" not in json.dumps(json.loads((tmp_path / "summary.json").read_text())["answers"])
    for arm in table(tmp_path, "models"):
        assert all(0 <= float(arm[name] or 0) <= 1 for name in ("pass_at_1", "quality", "quality_raw"))
