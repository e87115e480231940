from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.contingency_tables import mcnemar as reference_mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

from qualikit.stats.inference import holm, mcnemar, pass_at_k, rank, rank_correlation, wilson
from qualikit.stats.resampling import sign_flip_p

seeded = settings(derandomize=True, deadline=None, max_examples=40)
counts = st.integers(0, 300)


@pytest.mark.parametrize(("a", "b", "published"), [(20, 23, 0.76), (28, 13, 0.028), (1, 5, 0.22), (8, 0, 0.0078)])
def test_mcnemar_gives_the_published_values(a, b, published):
    assert float(f"{mcnemar(a, b):.2g}") == published


def test_rank_correlation_gives_the_published_values():
    correctness = np.array([23.6, 22.2, 18.9, 13.1, 12.3, 10.3, 8.1, 2.6, 0.7])
    quality = np.array([0.519, 0.490, 0.532, 0.455, 0.516, 0.461, 0.469, 0.476, 0.588])
    assert rank_correlation(correctness, quality) == (pytest.approx(0.067, abs=5e-4), 0)


@pytest.mark.parametrize(("x", "y"), [([1, 2], [2, 1]), ([1, 2, 3], [5, 5, 5])])
def test_two_arms_or_a_constant_have_no_correlation(x, y):
    assert np.isnan(rank_correlation(np.array(x, float), np.array(y, float))).all()


@seeded
@given(counts, counts)
def test_mcnemar_matches_statsmodels(a, b):
    assert mcnemar(a, b) == pytest.approx(reference_mcnemar([[0, a], [b, 0]], exact=True).pvalue)


@seeded
@given(counts, st.integers(1, 300))
def test_wilson_matches_statsmodels(hits, misses):
    expected = proportion_confint(hits, hits + misses, method="wilson")
    assert wilson(hits, hits + misses) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("p_values", [[0.03], [0.04, 0.01, 0.01, 0.6], np.random.default_rng(0).beta(0.3, 3, 21)])
def test_holm_matches_statsmodels(p_values):
    assert holm(p_values) == pytest.approx(multipletests(p_values, method="holm")[1])


def test_a_test_that_could_not_be_made_is_outside_holms_family():
    assert holm([0.01, np.nan, 0.04]) == pytest.approx([0.02, np.nan, 0.04], nan_ok=True)


@seeded
@given(st.lists(st.booleans(), min_size=1, max_size=9), st.integers(1, 9))
def test_pass_at_k_is_the_share_of_subsets_with_a_pass(outcomes, k):
    subsets = [any(subset) for subset in combinations(outcomes, k)]
    expected = np.mean(subsets) if subsets else np.nan
    assert pass_at_k(len(outcomes), sum(outcomes), k) == pytest.approx(expected, nan_ok=True)


def test_ties_share_a_rank_despite_rounding_noise():
    values = np.array([0.1 + 0.2, 0.3, 0.2, np.nan, 0.9])
    assert rank(values, np.array([0, 0, 0, 0, 1])) == pytest.approx([1, 1, 3, np.nan, np.nan], nan_ok=True)


@seeded
@given(st.lists(st.integers(-4, 4), min_size=1, max_size=10))
def test_few_problems_get_the_exact_permutation_p(differences):
    sums = [abs(np.dot(signs, differences)) for signs in product((1, -1), repeat=len(differences))]
    expected = np.mean(np.array(sums) >= abs(sum(differences)))
    assert sign_flip_p(np.array(differences)[:, None] / 3) == pytest.approx([expected])


def test_many_problems_agree_with_scipys_permutation_test():
    differences = np.random.default_rng(3).normal([0, 0.15, 0.3], 1, (80, 3))
    expected = stats.permutation_test([differences], np.sum, permutation_type="samples", random_state=1).pvalue
    assert sign_flip_p(differences) == pytest.approx(expected, rel=0.15, abs=0.003)


def test_a_plain_difference_gets_a_p_small_enough_for_hundreds_of_pairs():
    differences = np.random.default_rng(3).normal(1, 1, (200, 1))
    assert 0 < sign_flip_p(differences)[0] < 1e-12
