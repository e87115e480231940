"""Seeded permutation and resampling, with the problem as the unit."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy import special

from qualikit.stats.inference import ALPHA, Floats, mcnemar

SEED = 0
RESAMPLES = 2_000
PERMUTATIONS = 20_000

_BLOCK_CELLS = 2_000_000
_MOST_ENUMERATED = 12
# With this many permutations at least as extreme, p is known to a twentieth of itself, and drawing stops.
_ENOUGH_EXTREME = 400
_TIE = 1e-7


def _blocks(draws: int, problems: int) -> Iterator[int]:
    size = int(np.clip(_BLOCK_CELLS // max(problems, 1), 1, 1_000))
    return (min(size, draws - start) for start in range(0, draws, size))


def problem_weights(problems: int) -> Iterator[Floats]:
    """Bootstrap resamples in blocks: a row tells how often each problem was drawn."""
    random = np.random.default_rng(SEED)
    for rows in _blocks(RESAMPLES, problems):
        drawn = random.integers(problems, size=(rows, problems)) + problems * np.arange(rows)[:, None]
        yield np.bincount(drawn.ravel(), minlength=rows * problems).reshape(rows, problems).astype(float)


def percentile_interval(resampled: Floats, problems: Floats) -> tuple[Floats, Floats]:
    """Each column's 95% interval. Plain percentiles are too narrow on few problems, so they widen as Student's t."""
    n = np.maximum(problems, 2)
    tail = special.ndtr(np.sqrt(n / (n - 1)) * special.stdtrit(n - 1, ALPHA / 2))
    ordered = np.sort(resampled, axis=0)
    last = np.maximum(np.isfinite(resampled).sum(axis=0) - 1, 0)
    skipped = np.floor(tail * last).astype(int)
    columns = np.arange(resampled.shape[1])
    low, high = (np.where(problems > 1, ordered[row, columns], np.nan) for row in (skipped, last - skipped))
    return low, high


def sign_flip_p(differences: Floats) -> Floats:
    """For each column of per-problem differences, the two-sided p of their sum when each sign is a coin toss.

    Where every difference has one size, as with one outcome per problem, this is the exact McNemar test.
    """
    sizes = np.abs(differences)
    largest = sizes.max(axis=0, initial=0.0)
    differing = sizes > _TIE * largest
    count = differing.sum(axis=0)
    ahead = (differing & (differences > 0)).sum(axis=0)
    p = mcnemar(ahead, count - ahead)
    uneven = (differing & (sizes < (1 - _TIE) * largest)).any(axis=0)
    for chosen, test in ((count <= _MOST_ENUMERATED, _enumerate), (count > _MOST_ENUMERATED, _permute)):
        if (columns := uneven & chosen).any():
            p[columns] = test(differences[:, columns] / np.linalg.norm(differences[:, columns], axis=0))
    return p


def _enumerate(differences: Floats) -> Floats:
    sizes = np.sort(np.abs(differences), axis=0)[-_MOST_ENUMERATED:]
    signs = 1.0 - 2 * ((np.arange(2 ** len(sizes))[:, None] >> np.arange(len(sizes))) & 1)
    observed = np.abs(differences.sum(axis=0)) - _TIE
    return np.asarray((np.abs(signs @ sizes) >= observed).mean(axis=0))


def _permute(differences: Floats) -> Floats:
    """Columns have unit length. Hoeffding's bound stands in for a p that is too small for the draws to resolve."""
    problems, columns = differences.shape
    totals = differences.sum(axis=0)
    bound = 2 * np.exp(-(totals**2) / 2)
    extreme, drawn = np.zeros(columns), np.zeros(columns)
    active = bound > 1 / PERMUTATIONS
    random = np.random.default_rng(SEED)
    for rows in _blocks(PERMUTATIONS, problems):
        if not active.any():
            break
        bits = np.unpackbits(random.integers(256, size=(rows, -(-problems // 8)), dtype=np.uint8), axis=1)
        sums = totals[active] - 2 * (bits[:, :problems].astype(float) @ differences[:, active])
        extreme[active] += (np.abs(sums) >= np.abs(totals[active]) - _TIE).sum(axis=0)
        drawn[active] += rows
        active &= extreme < _ENOUGH_EXTREME
    return np.asarray(np.minimum((extreme + 1) / (drawn + 1), bound))
