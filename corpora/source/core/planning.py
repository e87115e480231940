"""The best of very many plans."""

from bisect import bisect_right
from collections import deque
from functools import cache
from heapq import heappop, heappush
from itertools import accumulate, combinations, compress, groupby, pairwise, permutations, product

from ..problem import Long, Spec


def _try_every_calendar(takings: list[int], setup: int) -> int:
    profits = []
    for days in product((False, True), repeat=len(takings)):
        runs = [len(list(run)) for trading, run in groupby(days) if trading]
        if max(runs, default=0) <= 3:
            profits.append(sum(compress(takings, days)) - setup * len(runs))
    return max(profits)


@Spec(
    "medium",
    "dynamic-programming",
    [([5, -1, 5, 5], 3), ([2, 2], 5)],
    [([], 0), ([-4], 0), ([10**9] * 7, 1)],
    lambda r, n: (r.ints(n, -3, 9), r.randint(0, 5)),
    lambda r: [(r.ints(3000, -500, 999), 300)],
    _try_every_calendar,
)
def stall_profit(takings: list[int], setup: int) -> Long:
    """Opening a market stall on day i earns `takings[i]`, which may be negative. Each run of consecutive open days
    costs `setup` once, and may last at most 3 days; runs are separated by at least one closed day. Return the
    greatest profit. Never opening earns 0.

    Constraints: 0 to 3000 days; -10^9 <= takings[i] <= 10^9; 0 <= setup <= 10^9.
    """
    best: dict[int, int] = {}
    for day in reversed(range(len(takings))):
        runs = enumerate(accumulate(takings[day : day + 3]), day)
        best[day] = max(best.get(day + 1, 0), *(earned - setup + best.get(last + 2, 0) for last, earned in runs))
    return best.get(0, 0)


def _try_every_route(fees: list[int], reach: int) -> int:
    routes = (stops for size in range(len(fees) + 1) for stops in combinations(range(len(fees)), size))
    paid = [
        [fees[i] for i in stops]
        for stops in routes
        if all(b - a <= reach for a, b in pairwise((-1, *stops, len(fees))))
    ]
    return min(sum(bills) - max(bills, default=0) for bills in paid)


@Spec(
    "hard",
    "dynamic-programming monotonic-queue",
    [([3, 9, 8, 2, 4], 2), ([5, 7], 1)],
    [([], 1), ([4, 4], 3), ([10**9] * 5, 1)],
    lambda r, n: (r.ints(n + 1, 0, 9), r.randint(1, 3)),
    lambda r: [(r.ints(40000, 3, 9), 6000), (r.ints(2000, 0, 999), 9)],
    _try_every_route,
)
def cheapest_voyage(fees: list[int], reach: int) -> Long:
    """A boat sails from position 0 to position n + 1, where n is the number of `fees`. The harbours at positions 1
    to n charge those fees, in order, for a stop. The boat can move forward at most `reach` positions between stops.
    A voucher makes one stop of your choice free. Return the least total fee.

    Constraints: 0 <= n <= 40000; 0 <= fees[i] <= 10^9; 1 <= reach <= 40000.
    """

    def costs_to_arrive(charges: list[int]) -> list[int]:
        window, costs = deque([(0, 0)]), []
        for position, fee in enumerate(charges, 1):
            if position - window[0][0] > reach:
                window.popleft()
            costs.append(window[0][1])
            while window and window[-1][1] >= costs[-1] + fee:
                window.pop()
            window.append((position, costs[-1] + fee))
        return costs

    halves = zip(costs_to_arrive(fees), reversed(costs_to_arrive(fees[::-1])), strict=True)
    return min((before + after for before, after in halves), default=0)


def _weld_in_every_order(rods: list[int]) -> int:
    joints = enumerate(pairwise(rods))
    return min(
        (abs(a - b) + _weld_in_every_order([*rods[:i], a + b, *rods[i + 2 :]]) for i, (a, b) in joints), default=0
    )


@Spec(
    "hard",
    "dynamic-programming intervals",
    [([1, 2, 3],), ([5, 1, 5],)],
    [([9],), ([2, 2, 2, 2],), ([1, 10**6],)],
    lambda r, n: (r.ints(min(n, 6), 1, 12),),
    lambda r: [(r.ints(80, 1, 10**6),), (r.ints(30, 1, 9),)],
    _weld_in_every_order,
)
def least_weld_strain(rods: list[int]) -> Long:
    """Rods with the lengths `rods` lie in a row. A weld joins two neighbouring rods into one of their total length,
    and causes a strain equal to the absolute difference of their lengths. Return the least total strain with which
    all can be welded into one.

    Constraints: 1 to 80 rods; 1 <= rods[i] <= 10^6.
    """
    marks = list(accumulate(rods, initial=0))

    @cache
    def strain(start: int, stop: int) -> int:
        return min(
            (
                strain(start, cut) + strain(cut, stop) + abs(marks[start] + marks[stop] - 2 * marks[cut])
                for cut in range(start + 1, stop)
            ),
            default=0,
        )

    return strain(0, len(rods))


def _try_every_order(changeovers: list[list[int]], latest: list[int]) -> int:
    orders = (
        order for order in permutations(range(len(latest))) if all(i <= latest[act] for i, act in enumerate(order))
    )
    return min((sum(changeovers[a][b] for a, b in pairwise(order)) for order in orders), default=-1)


@Spec(
    "hard",
    "dynamic-programming bit-manipulation",
    [([[0, 5], [1, 0]], [0, 1]), ([[0, 2], [2, 0]], [0, 0])],
    [([[0]], [0]), ([[0, 5], [1, 0]], [1, 1]), ([[9, 0], [0, 9]], [1, 0])],
    lambda r, n: (r.grid(acts := n // 2 + 2, acts, 0, 9), r.ints(acts, 1, acts - 1)),
    lambda r: [(r.grid(13, 13, 0, 1000), r.ints(13, 10, 12))],
    _try_every_order,
)
def tightest_lineup(changeovers: list[list[int]], latest: list[int]) -> int:
    """Each of n acts plays once, in the slots 0 to n - 1. Act i must play in slot `latest[i]` or earlier. When act
    j directly follows act i, the stage takes `changeovers[i][j]` minutes to reset. Return the least total reset
    time, or -1 if no order is allowed.

    Constraints: 1 <= n <= 13; `changeovers` is n by n; 0 <= changeovers[i][j] <= 1000; 0 <= latest[i] < n.
    """
    best = {(1 << act, act): 0 for act in range(len(latest))}
    for slot in range(1, len(latest)):
        longer: dict[tuple[int, int], int] = {}
        for (played, last), minutes in best.items():
            for act, deadline in enumerate(latest):
                if slot <= deadline and not played >> act & 1:
                    state, total = (played | 1 << act, act), minutes + changeovers[last][act]
                    longer[state] = min(total, longer.get(state, total))
        best = longer
    return min(best.values(), default=-1)


def _try_every_diary(requests: list[list[int]], airing: int, most: int) -> int:
    diaries = (diary for size in range(most + 1) for diary in combinations(sorted(requests), size))
    return max(
        sum(stay[2] for stay in diary)
        for diary in diaries
        if all(a[0] + a[1] + airing <= b[0] for a, b in pairwise(diary))
    )


@Spec(
    "hard",
    "dynamic-programming binary-search intervals",
    [([[0, 2, 5], [3, 1, 4], [2, 4, 7]], 1, 2), ([[0, 1, 2], [5, 1, 3]], 0, 1)],
    [([], 0, 1), ([[0, 1, 1], [0, 1, 1]], 0, 2), ([[0, 1, 10**9], [1, 1, 10**9], [2, 1, 10**9]], 0, 3)],
    lambda r, n: (r.rows(n, (0, 12), (1, 4), (1, 9)), r.randint(0, 2), r.randint(1, 4)),
    lambda r: [(r.rows(5000, (0, 9999), (1, 900), (1, 999)), 30, 20)],
    _try_every_diary,
)
def cabin_income(requests: list[list[int]], airing: int, most: int) -> Long:
    """Each of the `requests` [day, nights, rent] offers that rent for a cabin, from that day for that many nights.
    After such a stay, the next may begin on day + nights + `airing` at the earliest. A licence allows at most `most`
    stays. Return the greatest total rent.

    Constraints: 0 to 5000 requests; 0 <= day, airing <= 10^6; 1 <= nights <= 10^6; 1 <= rent <= 10^9; 1 <= most <= 20.
    """
    stays = sorted((day + nights + airing, day, rent) for day, nights, rent in requests)
    free_from = [stay[0] for stay in stays]
    options = [(bisect_right(free_from, day), rent) for _, day, rent in stays]
    best = [0] * (len(stays) + 1)
    for _ in range(most):
        best = list(accumulate((best[earlier] + rent for earlier, rent in options), max, initial=0))
    return best[-1]


def _relax_single_and_double_rides(stops: int, rides: list[list[int]]) -> int:
    legs = rides + [[a, d, max(first, second)] for (a, b, first), (c, d, second) in product(rides, repeat=2) if b == c]
    fares = {0: 0}
    for _, (a, b, fare) in product(range(stops), legs):
        if a in fares:
            fares[b] = min(fares[a] + fare, fares.get(b, fares[a] + fare))
    return fares.get(stops - 1, -1)


@Spec(
    "hard",
    "graph shortest-path heap",
    [(3, [[0, 1, 4], [1, 2, 5], [0, 2, 6]]), (2, [[1, 0, 3]])],
    [(1, []), (6, [[i, i + 1, 10**9] for i in range(5)]), (5, [[0, 1, 1], [1, 2, 9], [2, 3, 9], [3, 4, 1]])],
    lambda r, n: (n + 1, r.links(n + 1, n, (5, 30)) + [[i, i + 1, r.randint(1, 9)] for i in range(n)]),
    lambda r: [(2000, r.links(2000, 3000, (1, 999)) + [[i, i + 1, r.randint(1, 99)] for i in range(1999)])],
    _relax_single_and_double_rides,
)
def cheapest_transfer_fare(stops: int, rides: list[list[int]]) -> Long:
    """There are `stops` tram stops, numbered from 0. Each of the `rides` [a, b, fare] goes one way, from a to b. A
    ticket covers either one ride, at its fare, or two consecutive rides, at the greater of their fares. Return the
    least cost of tickets from stop 0 to the last stop, or -1 if it cannot be reached.

    Constraints: 1 <= stops <= 2000; 0 to 5000 rides, with a != b, and pairs may repeat; at most 20 rides leave any
    stop; 1 <= fare <= 10^9.
    """
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(stops)]
    for a, b, fare in rides:
        leaving[a].append((b, fare))
    settled: dict[int, int] = {}
    pending = [(0, 0)]
    while pending:
        cost, stop = heappop(pending)
        if stop not in settled:
            settled[stop] = cost
            for middle, first in leaving[stop]:
                heappush(pending, (cost + first, middle))
                for last, second in leaving[middle]:
                    heappush(pending, (cost + max(first, second), last))
    return settled.get(stops - 1, -1)
