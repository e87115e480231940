"""Windows, sorted order and binary search."""

from bisect import bisect_left, bisect_right
from collections import Counter
from heapq import heapreplace
from itertools import accumulate, combinations, count, pairwise

from ..problem import Long, Spec


def _stretches(values: list[int]) -> list[list[int]]:
    return [values[start:stop] for start, stop in combinations(range(len(values) + 1), 2)]


@Spec(
    "medium",
    "sliding-window hash-table",
    [([1, 2, 1, 3, 2, 2], 1), ([4, 4, 4], 0)],
    [([], 0), ([1], 5), ([1, 2, 3], 0)],
    lambda r, n: (r.ints(n + 4, 1, 4), r.randint(0, 3)),
    lambda r: [(r.ints(5000, 1, 300), 100)],
    lambda songs, replays: max((len(s) for s in _stretches(songs) if len(s) - len(set(s)) <= replays), default=0),
)
def longest_listen(songs: list[int], replays: int) -> int:
    """A station plays `songs` in order. You listen to one unbroken stretch. Each time you hear a song that you have
    already heard in that stretch is a replay. Return the length of the longest stretch with at most `replays` replays.

    Constraints: 0 to 5000 songs; 1 <= songs[i] <= 1000; 0 <= replays <= 5000.
    """
    heard: Counter[int] = Counter()
    start = best = 0
    for stop, song in enumerate(songs, 1):
        heard[song] += 1
        while stop - start - len(heard) > replays:
            heard[songs[start]] -= 1
            if not heard[songs[start]]:
                del heard[songs[start]]
            start += 1
        best = max(best, stop - start)
    return best


@Spec(
    "medium",
    "sorting binary-search",
    [([50, 60, 70], [1, 2, 1], 120), ([5, 5], [3, 3], 10)],
    [([], [], 1), ([1], [1], 9), ([10**9, 10**9], [1, 2], 2 * 10**9)],
    lambda r, n: (r.ints(n, 1, 8), r.ints(n, 1, 3), r.randint(4, 14)),
    lambda r: [(r.ints(10000, 1, 99), r.ints(10000, 1, 9), 110)],
    lambda weights, clubs, limit: sum(
        clubs[i] != clubs[j] and weights[i] + weights[j] <= limit for i, j in combinations(range(len(clubs)), 2)
    ),
)
def count_mixed_crews(weights: list[int], clubs: list[int], limit: int) -> Long:
    """Rower i weighs `weights[i]` and belongs to club `clubs[i]`. A mixed crew is an unordered pair of rowers from
    different clubs who together weigh at most `limit`. Return the number of possible mixed crews.

    Constraints: 0 to 10000 rowers; 1 <= weights[i] <= 10^9; 1 <= clubs[i] <= 1000; 1 <= limit <= 2 * 10^9.
    """

    def pairs(group: list[int]) -> int:
        ordered = sorted(group)
        return sum(min(i, bisect_right(ordered, limit - weight)) for i, weight in enumerate(ordered))

    members: dict[int, list[int]] = {}
    for weight, club in zip(weights, clubs, strict=True):
        members.setdefault(club, []).append(weight)
    return pairs(weights) - sum(map(pairs, members.values()))


def _split_every_way(pots: list[int], spacer: int, firings: int) -> int:
    ways = (cuts for size in range(firings) for cuts in combinations(range(1, len(pots)), size))
    return min(max(sum(pots[a:b]) + spacer * (b - a - 1) for a, b in pairwise((0, *cuts, len(pots)))) for cuts in ways)


@Spec(
    "medium",
    "binary-search greedy",
    [([4, 2, 3, 5], 1, 2), ([3, 3], 10, 2)],
    [([1], 0, 1), ([10**9] * 5, 10**9, 1), ([1, 1, 1], 0, 9)],
    lambda r, n: (r.ints(n, 1, 9), r.randint(0, 3), r.randint(1, 4)),
    lambda r: [(r.ints(2000, 1, 10**5), 10**8, 17)],
    _split_every_way,
)
def shortest_kiln(pots: list[int], spacer: int, firings: int) -> Long:
    """Pots with the widths `pots` are fired in the given order, in at most `firings` batches of consecutive pots. A
    batch stands in one line, with a gap of `spacer` between each two neighbours and none at the ends. Return the
    shortest kiln length that is enough for every batch.

    Constraints: 1 to 2000 pots; 1 <= pots[i] <= 10^9; 0 <= spacer <= 10^9; 1 <= firings <= 2000.
    """

    def enough(length: int) -> bool:
        batches, used = 1, -spacer
        for pot in pots:
            used += spacer + pot
            if used > length:
                batches, used = batches + 1, pot
        return batches <= firings

    return bisect_left(range(sum(pots) + spacer * len(pots)), True, lo=max(pots), key=enough)


@Spec(
    "medium",
    "intervals sorting",
    [([[0, 5], [3, 8]],), ([[1, 2], [1, 2]],)],
    [([],), ([[0, 1], [1, 2]],), ([[0, 9], [2, 3], [2, 4]],)],
    lambda r, n: (r.spans(n, 20, 6),),
    lambda r: [([[0, 10**9]],), (r.spans(1000, 999_000_000, 10**6),)],
    lambda shifts: sum(sum(a <= t < b for a, b in shifts) == 1 for t in range(30)),
)
def minutes_alone(shifts: list[list[int]]) -> int:
    """Each of the `shifts` [a, b] puts one lifeguard on duty from minute a up to, but not including, minute b.
    Return the number of minutes in which exactly one lifeguard is on duty.

    Constraints: 0 to 1000 shifts; 0 <= a < b <= 10^9.
    """
    changes: Counter[int] = Counter()
    for start, stop in shifts:
        changes[start] += 1
        changes[stop] -= 1
    alone = present = 0
    for now, later in pairwise(sorted(changes)):
        present += changes[now]
        if present == 1:
            alone += later - now
    return alone


def _wait_minute_by_minute(arrivals: list[int], repairs: list[int], stands: int) -> list[int]:
    ends: list[int] = []
    for arrival, repair in zip(arrivals, repairs, strict=True):
        ends.append(repair + next(t for t in count(arrival) if sum(end > t for end in ends) < stands))
    return ends


@Spec(
    "medium",
    "heap simulation",
    [([0, 1, 2], [5, 9, 3], 2), ([4, 4], [1, 1], 1)],
    [([], [], 1), ([0], [1], 50), ([0, 0, 9], [2, 2, 2], 1)],
    lambda r, n: (sorted(r.ints(n, 0, 12)), r.ints(n, 1, 8), r.randint(1, 3)),
    lambda r: [([10**9] * 5, [10**9] * 5, 1), (sorted(r.ints(1000, 0, 9999)), r.ints(1000, 1, 500), 20)],
    _wait_minute_by_minute,
)
def repair_finishes(arrivals: list[int], repairs: list[int], stands: int) -> list[Long]:
    """A workshop has `stands` repair stands, all free at minute 0. Bike i arrives at minute `arrivals[i]` and needs
    a stand for `repairs[i]` minutes. Bikes are started in the given order, each as soon as it has arrived and a
    stand is free; a stand is free from the minute at which its repair ends. Return the minute at which each ends.

    Constraints: 0 to 1000 bikes; `arrivals` never decreases; 0 <= arrivals[i] <= 10^9; 1 <= repairs[i] <= 10^9;
    1 <= stands <= 1000.
    """
    free, ends = [0] * stands, []
    for arrival, repair in zip(arrivals, repairs, strict=True):
        ends.append(max(arrival, free[0]) + repair)
        heapreplace(free, ends[-1])
    return ends


@Spec(
    "hard",
    "binary-search two-pointers prefix-sum",
    [([2, 1, 3], 1, 4), ([2, 1, 3], 2, 2)],
    [([1], 1, 1), ([4, 4, 4], 3, 1), ([10**9] * 4, 2, 6)],
    lambda r, n: (r.ints(n + 2, 1, 9), r.randint(1, 3), r.randint(1, n * (n + 1) // 2)),
    lambda r: [(r.ints(25000, 1, 9), 50, 200_000_000)],
    lambda legs, fewest, place: sorted(sum(s) for s in _stretches(legs) if len(s) >= fewest)[place - 1],
)
def ranked_hike(legs: list[int], fewest: int, place: Long) -> Long:
    """A trail has consecutive `legs` of the given lengths. A hike covers at least `fewest` consecutive legs. List the
    total lengths of all possible hikes in ascending order, keeping repeats. Return the one at position `place`,
    counted from 1.

    Constraints: 1 to 25000 legs; 1 <= legs[i] <= 10^9; 1 <= fewest <= number of legs; 1 <= place <= number of hikes.
    """
    marks = list(accumulate(legs, initial=0))

    def hikes_within(length: int) -> int:
        hikes = start = 0
        for stop, mark in enumerate(marks):
            while mark - marks[start] > length:
                start += 1
            hikes += max(0, stop - fewest - start + 1)
        return hikes

    return bisect_left(range(marks[-1]), place, key=hikes_within)


@Spec(
    "hard",
    "monotonic-stack math",
    [([2, 1, 3],), ([4, 4],)],
    [([],), ([7],), ([0, 100, 0, 100],)],
    lambda r, n: (r.ints(n, 0, 5),),
    lambda r: [(r.ints(30000, 0, 9),), (list(range(100, -1, -1)) * 20,)],
    lambda heights: sum(max(s) * len(s) for s in _stretches(heights)),
)
def total_tarpaulin(heights: list[int]) -> Long:
    """Crates of width 1 and the given `heights` stand in a row. The tarpaulin for a non-empty stretch of consecutive
    crates has an area of the stretch's width times its greatest height. Return the sum of the areas over all stretches.

    Constraints: 0 to 30000 crates; 0 <= heights[i] <= 100.
    """
    total = 0
    taller: list[int] = []
    for stop in range(len(heights) + 1):
        while taller and (stop == len(heights) or heights[taller[-1]] < heights[stop]):
            peak = taller.pop()
            before, after = peak - (taller[-1] if taller else -1), stop - peak
            total += heights[peak] * before * after * (before + after) // 2
        taller.append(stop)
    return total
