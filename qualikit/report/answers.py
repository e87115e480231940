"""The report's first sentences: which arm is most correct, which is cleanest, and whether those differ."""

from __future__ import annotations

from dataclasses import dataclass

import pandas as pd

from qualikit.report.catalogue import describe_column
from qualikit.report.formats import count, listing, p_value
from qualikit.stats.divergence import ALIGNED, REVERSED, headline_pairs, rank_correlations, reversals
from qualikit.stats.fit import MIN_COMMON_JOBS
from qualikit.stats.inference import ALPHA
from qualikit.stats.rankings import models, rankings
from qualikit.stats.study import ALL, Study


@dataclass(frozen=True, slots=True)
class Answer:
    """`clear` tells whether the tests support the answer, and is absent where nothing could be tested."""

    question: str
    answer: str
    figure: str
    detail: str
    clear: bool | None = None


@dataclass(frozen=True)
class _Lead:
    """Who is first on one side, `correctness` or `quality`, and how its paired gap to each other arm came out."""

    leaders: list[str]
    row: pd.Series
    gaps: pd.DataFrame

    @property
    def close(self) -> pd.DataFrame:
        return self.gaps[~((self.gaps["p"] < ALPHA) & (self.gaps["gap"] > 0))]

    @property
    def clear(self) -> bool:
        return len(self.leaders) == 1 and self.close.empty


def _lead(study: Study, side: str) -> _Lead | None:
    """Of several groups of arms that share no job, the largest speaks."""
    table = study.result(rankings).dropna(subset=f"{side}_rank")
    if table.empty:
        return None
    table = table[table["group"] == table["group"].mode()[0]].sort_values([f"{side}_rank", "arm"])
    leaders = table.loc[table[f"{side}_rank"] == 1, "arm"].tolist()
    pairs = study.result(headline_pairs)
    gaps = [
        pd.DataFrame({"arm": pairs[other], "gap": sign * pairs[f"{side}_gap"], "p": pairs[f"{side}_p"]})[
            pairs[own] == leaders[0]
        ]
        for own, other, sign in (("model_a", "model_b", 1), ("model_b", "model_a", -1))
    ]
    return _Lead(leaders, table.iloc[0], table.iloc[1:][["arm"]].merge(pd.concat(gaps), how="left", on="arm"))


def _margin(lead: _Lead, gap: str) -> str:
    if len(lead.leaders) > 1:
        return "They are tied."
    if lead.gaps.empty:
        return "No other arm has a rank."
    rival = (lead.gaps if lead.clear else lead.close).iloc[0]
    if pd.isna(rival["p"]):
        return f"It has no job to be compared on with {rival['arm']}."
    amount = gap.format(points=100 * rival["gap"], score=rival["gap"])
    test = f"{amount} on the jobs they share, {p_value(rival['p'])}"
    if lead.clear:
        rest = " and of all the rest" if len(lead.gaps) > 1 else ""
        return f"Clearly ahead of {rival['arm']} ({test}){rest}."
    more = f", nor of {count(len(lead.close) - 1, 'other')}" if len(lead.close) > 1 else ""
    return f"Not clearly ahead of {rival['arm']} ({test}){more}."


def _interval(row: pd.Series, side: str, pattern: str) -> str:
    low, high = row[f"{side}_low"], row[f"{side}_high"]
    return "" if pd.isna(low) else f" (95% interval {low:{pattern}} to {high:{pattern}})"


def _most_correct(study: Study, lead: _Lead | None) -> Answer:
    metric = describe_column(study.rank_by).label
    if not study.has_verdicts:
        return Answer("Most correct", "Not measured", "", "No sample has a verdict from tests or from a record.")
    if lead:
        figure = f"{metric} {lead.row['correctness']:.1%}{_interval(lead.row, 'correctness', '.1%')}"
        return Answer("Most correct", listing(lead.leaders), figure, _margin(lead, "{points:+z.1f} points"), lead.clear)
    if len(study.arms) > 1:
        return Answer("Most correct", "Not ranked", "", "No two arms were judged on the same job.")
    row = study.result(rankings).iloc[0]
    figure = f"{metric}{_interval(row, 'correctness', '.1%')}"
    return Answer("Correctness", f"{row['correctness']:.1%}", figure, f"Over {count(row['problems'], 'problem')}.")


def _cleanest(study: Study, lead: _Lead | None) -> Answer:
    figures = study.result(models)
    population = "accepted" if study.has_verdicts else "parsable"
    if lead:
        figure = f"quality {lead.row['quality']:.3f}{_interval(lead.row, 'quality', '.3f')}"
        return Answer("Cleanest", listing(lead.leaders), figure, _margin(lead, "{score:+z.3f}"), lead.clear)
    if figures["quality_raw"].isna().all():
        return Answer("Cleanest", "Not measured", "", f"No {population} sample has a quality score.")
    if len(study.arms) > 1:
        detail = f"A rank needs {MIN_COMMON_JOBS} {population} jobs in common with other arms."
        return Answer("Cleanest", "Not ranked", "", detail)
    row = figures.iloc[0]
    detail = f"Over {count(row['quality_samples'], f'{population} sample')}, not adjusted for which tasks those are."
    return Answer("Quality", f"{row['quality_raw']:.3f}", "plain mean, from 0 to 1", detail)


def _differ(study: Study) -> Answer:
    question = "Do the rankings differ?"
    pairs = study.result(headline_pairs).dropna(subset=["correctness_p", "quality_p"])
    if pairs.empty:
        need = "a second arm on the same jobs" if len(study.arms) == 1 else "jobs that two arms both got accepted"
        return Answer(question, "Cannot tell", "", f"Comparing the two rankings needs {need}.")
    status = pairs["status"].value_counts()
    tally = ", ".join(f"{status[name]} {name}" for name in sorted(status.index, key=lambda name: name != REVERSED))
    figure = f"{count(len(pairs), 'pair')} of arms: {tally}"
    if REVERSED in status:
        pair = study.result(reversals).iloc[0]
        detail = (
            f"{pair['more_correct']} is more correct than {pair['cleaner']} ({p_value(pair['correctness_p'])}), "
            f"but less clean ({p_value(pair['quality_p'])})."
        )
        return Answer(question, "Yes", figure, detail + _correlation(study), True)
    if status.get(ALIGNED) == len(pairs):
        return Answer(
            question, "No", figure, "In every pair the more correct arm is the cleaner." + _local(study), True
        )
    detail = "No pair differs clearly in opposite directions." + _correlation(study) + _local(study)
    return Answer(question, "Not clearly", figure, detail, False)


def _correlation(study: Study) -> str:
    table = study.result(rank_correlations).dropna()
    overall = table[(table["slice"] == ALL) & (table["metric"] == "quality")]
    return "".join(f" Rank correlation {rho:z.2f} (Spearman)." for rho in overall["spearman"])


def _local(study: Study) -> str:
    found = len(study.result(reversals))
    return f" Single slices or signals show {count(found, 'reversal')}." if found else ""


def _conclusion(study: Study, correct: _Lead | None, clean: _Lead | None) -> str:
    if len(study.arms) == 1:
        return f"{study.arms['arm'][0]} is the only arm, so nothing is ranked"
    if correct and clean and correct.leaders == clean.leaders and correct.clear and clean.clear:
        return f"{correct.leaders[0]} is both the most correct and the cleanest"
    claims = [
        f"{lead.leaders[0] if lead.clear else 'no arm'} is {'' if lead.clear else 'clearly '}the {title}"
        for lead, title in ((correct, "most correct"), (clean, "cleanest"))
        if lead
    ]
    if not claims:
        return "These arms cannot be ranked against each other"
    if correct and clean and not (correct.clear or clean.clear):
        return "No arm is clearly the most correct or the cleanest"
    sentence = (", but " if correct and clean and correct.clear and clean.clear else "; ").join(claims)
    first = correct or clean
    return sentence if first and first.clear else sentence[0].upper() + sentence[1:]


def headline(study: Study) -> tuple[str, tuple[Answer, ...]]:
    """One sentence, and the three answers that it rests on."""
    correct, clean = _lead(study, "correctness"), _lead(study, "quality")
    conclusion = _conclusion(study, correct, clean)
    if (correct or clean) and study.result(models)["group"].nunique() > 1:
        conclusion += ", in the largest group of arms that share jobs"
    return conclusion, (_most_correct(study, correct), _cleanest(study, clean), _differ(study))
