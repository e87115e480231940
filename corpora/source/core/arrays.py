"""One pass over a list of numbers."""

from collections import Counter
from functools import reduce
from itertools import groupby
from statistics import fmean

from ..problem import Spec


@Spec(
    "easy",
    "array",
    [([0, 1, 5, 0, 9], 2), ([4, 7], 3)],
    [([], 1), ([5, 0, 0, 0], 1), ([2, 2, 1, 2], 2)],
    lambda r, n: (r.ints(n, 0, 5), r.randint(1, 5)),
    lambda r: [(r.ints(1000, 0, 100), 90)],
    lambda rain, limit: max([len(list(run)) for dry, run in groupby(rain, lambda x: x < limit) if dry], default=0),
)
def longest_dry_spell(rain: list[int], limit: int) -> int:
    """A gauge records each day's `rain`. A day is dry if its rain is strictly less than `limit`. Return the largest
    number of consecutive dry days, or 0 if no day is dry.

    Constraints: 0 to 1000 days; 0 <= rain[i] <= 100; 1 <= limit <= 100.
    """
    best = run = 0
    for amount in rain:
        run = run + 1 if amount < limit else 0
        best = max(best, run)
    return best


@Spec(
    "easy",
    "array",
    [([3, 9, 4, 15], 2), ([5, 1], 1)],
    [([7], 9), ([1, 2, 3, 4], 2), ([-9, -7, -5], 2)],
    lambda r, n: (r.ints(n, -6, 9), r.randint(1, 3)),
    lambda r: [(sorted(r.ints(500, -1000, 1000)), 4)],
    lambda scores, margin: sum(all(x - y >= margin for y in scores[:i]) for i, x in enumerate(scores)),
)
def count_headlines(scores: list[int], margin: int) -> int:
    """A club paper prints a headline for the first of the season's `scores`, and for each later score that exceeds
    every earlier score, headline or not, by at least `margin`. Return the number of headlines.

    Constraints: 1 to 1000 scores; -1000 <= scores[i] <= 1000; 1 <= margin <= 1000.
    """
    headlines, best = 1, scores[0]
    for score in scores:
        if score >= best + margin:
            headlines += 1
        best = max(best, score)
    return headlines


@Spec(
    "easy",
    "array math",
    [([5, 2, 9], 4), ([1], 10)],
    [([], 3), ([8, 4], 4), ([0, 3], 2)],
    lambda r, n: (r.ints(n, 0, 12), r.randint(1, 5)),
    lambda r: [(r.ints(500, 0, 1000), 7)],
    lambda groups, seats: sum(len(range(0, group, seats)) for group in groups),
)
def ferry_trips(groups: list[int], seats: int) -> int:
    """A ferry carries up to `seats` people a trip. Tour group i has `groups[i]` people. A group may be split over
    several trips, but two groups never share one. Return the fewest trips that carry everyone across.

    Constraints: 0 to 1000 groups; 0 <= groups[i] <= 1000; 1 <= seats <= 1000.
    """
    return sum((group + seats - 1) // seats for group in groups)


def _dim_by_ones(targets: list[int], step: int) -> list[int]:
    levels = [0]
    for target in targets:
        levels.append(min(range(levels[-1] - step, levels[-1] + step + 1), key=lambda x: abs(x - target)))
    return levels[1:]


@Spec(
    "easy",
    "array simulation",
    [([10, 10, 5], 4), ([1, 2], 5)],
    [([], 1), ([9, 9, 9, 0, 0], 3), ([0], 100)],
    lambda r, n: (r.ints(n, 0, 12), r.randint(1, 5)),
    lambda r: [(r.ints(300, 0, 100), 20)],
    _dim_by_ones,
)
def dimmer_levels(targets: list[int], step: int) -> list[int]:
    """A lamp starts at level 0. In second i it moves as close to `targets[i]` as it can, changing its level by at
    most `step`, up or down. Return its level after each second.

    Constraints: 0 to 1000 targets; 0 <= targets[i] <= 100; 1 <= step <= 100.
    """
    levels, level = [], 0
    for target in targets:
        level = max(level - step, min(level + step, target))
        levels.append(level)
    return levels


@Spec(
    "easy",
    "array prefix-sum",
    [([-3, 5, -20, 4], 10), ([2, -1], 0)],
    [([], 0), ([-5, 0, -1], 5), ([-1], 0)],
    lambda r, n: (r.ints(n, -5, 3), r.randint(0, 6)),
    lambda r: [(r.ints(1000, -20, 15), 1000)],
    lambda changes, balance: min([i for i in range(len(changes)) if sum(changes[: i + 1]) < -balance], default=-1),
)
def first_overdraft(changes: list[int], balance: int) -> int:
    """An account opens with `balance`, and the `changes` are added to it in order. Return the index, counted from 0,
    of the first change that leaves it below zero, or -1 if none does.

    Constraints: 0 to 1000 changes; -1000 <= changes[i] <= 1000; 0 <= balance <= 1000.
    """
    for i, change in enumerate(changes):
        balance += change
        if balance < 0:
            return i
    return -1


@Spec(
    "easy",
    "hash-table sorting",
    [([3, 1, 3, 2],), ([4, 4],)],
    [([],), ([7, 7, 7],), ([10, 9, 100],)],
    lambda r, n: (r.ints(n, 8, 12),),
    lambda r: [(r.ints(600, 1, 100),)],
    lambda socks: sorted(reduce(lambda pile, sock: pile ^ {sock}, socks, set[int]())),
)
def lone_socks(socks: list[int]) -> list[int]:
    """Each entry of `socks` is the colour code of one sock. Socks of equal colour are paired until no more pairs can
    be made. Return the colours of the socks left over, in ascending order.

    Constraints: 0 to 1000 socks; 1 <= socks[i] <= 100.
    """
    return sorted(colour for colour, count in Counter(socks).items() if count % 2)


@Spec(
    "easy",
    "array math",
    [([6.0, 9.0, 8.0],), ([2.5, 1.0],)],
    [([4.0, 4.0, 4.0],), ([1.0, 1.0, 8.0],), ([10.0, 9.5, 2.0],)],
    lambda r, n: ([x / 4 for x in r.ints(n, 0, 40)],),
    lambda r: [([x / 10 for x in r.ints(300, 0, 100)],)],
    lambda marks: fmean(sorted(marks)[1:]),
)
def forgiving_mean(marks: list[float]) -> float:
    """A teacher forgives one bad day: the lowest of a pupil's `marks` is dropped, only once even if it occurs
    several times. Return the mean of the other marks.

    Constraints: 2 to 1000 marks; 0 <= marks[i] <= 10.
    """
    return (sum(marks) - min(marks)) / (len(marks) - 1)


@Spec(
    "easy",
    "array in-place",
    [([4, -1, -1, 7, -1],), ([-1, 2],)],
    [([],), ([-1],), ([5, 0, -1],)],
    lambda r, n: ([r.choice([-1, x]) for x in r.ints(n, 0, 5)],),
    lambda r: [(r.ints(1000, -1, 2),)],
    lambda readings: [([0] + [x for x in readings[: i + 1] if x >= 0])[-1] for i in range(len(readings))],
)
def patch_readings(readings: list[int]) -> None:
    """A sensor writes -1 when it misses a reading. Change `readings` in place: replace each -1 with the nearest real
    reading before it, or with 0 if there is none.

    Constraints: 0 to 1000 readings; -1 <= readings[i] <= 1000.
    """
    last = 0
    for i, reading in enumerate(readings):
        if reading != -1:
            last = reading
        readings[i] = last
