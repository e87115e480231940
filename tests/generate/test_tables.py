import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st

from qualikit.report import catalogue
from qualikit.stats.controls import feedback_gains
from tests.stats.synthetic import sample, study

TABLES = [table for table in catalogue.tables() if table.fields]
FIELDS = sorted({field for table in TABLES for field in table.fields})
ROWS = [
    sample("m", task, task == index, variant=variant, sample=index, output_tokens=5)
    for variant in "ab"
    for task in range(2)
    for index in range(2)
]
VALUES = st.sampled_from([None, "a", "b", "", "inf", 0, 1, 2, -1, 2.5, 1e300, 10**30, True, [1], {"k": 1}])


def with_extras(rows, extras):
    ids = [row["sample_id"] for row in rows]
    return study(rows, extras=pd.DataFrame(extras).assign(sample_id=ids))


def test_an_archive_without_these_fields_gets_none_of_the_tables():
    assert [len(table.compute(study(ROWS))) for table in TABLES] == [0] * len(TABLES)


@settings(max_examples=25)
@given(st.lists(st.fixed_dictionaries(dict.fromkeys(FIELDS, VALUES)), min_size=2, max_size=2))
def test_another_tools_fields_of_the_same_names_break_nothing(kinds):
    foreign = with_extras(ROWS, [kinds[0]] * 4 + [kinds[1]] * 4)
    for table in TABLES:
        assert set(table.compute(foreign).get("variant", ())) <= {"a", "b"}


def test_an_arm_and_its_control_are_compared_on_the_jobs_that_both_have():
    def chain(variant, task, end):
        return [
            sample("m", task, verdict, variant=variant, round=n) for n, verdict in enumerate(["compile_error", end])
        ]

    told = [row for task in range(3) for row in chain("told", task, True)]
    untold = [*chain("untold", 0, False), *chain("untold", 1, "not_run")]
    extras = [{"repair": "diagnostics", "control": "untold"}] * len(told) + [{"repair": "generic"}] * len(untold)
    found = feedback_gains(with_extras(told + untold, extras)).iloc[0]
    assert list(found[["jobs", "rejected", "turned_correct", "control_turned_correct", "gap"]]) == [1, 1, 1, 0, 1]
