"""Connectivity, ordering and matching."""

from collections import Counter
from itertools import combinations, product

from ..problem import Long, Spec


def _reach(start: int, roads: list[list[int]], hops: int) -> set[int]:
    reached = {start}
    for _ in range(hops):
        reached |= {town for road in roads if reached.intersection(road[:2]) for town in road[:2]}
    return reached


def _contested_by_rings(towns: int, roads: list[list[int]], depots: list[int]) -> list[int]:
    rings = [[len(_reach(town, roads, hops) & set(depots)) for hops in range(towns)] for town in range(towns)]
    return [town for town, counts in enumerate(rings) if next(filter(None, counts), 0) > 1]


@Spec(
    "medium",
    "graph breadth-first-search",
    [(4, [[0, 1], [1, 2], [1, 3]], [0, 2]), (3, [[0, 1], [1, 2]], [0])],
    [(1, [], [0]), (4, [[0, 1], [0, 2], [1, 3], [2, 3]], [0]), (3, [[0, 1]], [0, 1])],
    lambda r, n: (n + 2, r.links(n + 2, n + 5), r.sample(range(n + 2), r.randint(2, 3))),
    lambda r: [(1000, r.links(1000, 1500), r.sample(range(1000), 40))],
    _contested_by_rings,
    "unordered",
)
def contested_towns(towns: int, roads: list[list[int]], depots: list[int]) -> list[int]:
    """There are `towns` towns, numbered from 0. Each of the `roads` [a, b] is two-way and has length 1. The distinct
    towns in `depots` have a depot each. A town is contested if it can reach a depot and two or more depots tie for
    the nearest. Return the contested towns, in any order.

    Constraints: 1 <= towns <= 1000; 0 to 2000 roads, with a != b, which may repeat; at least one depot.
    """
    neighbours: list[list[int]] = [[] for _ in range(towns)]
    for a, b in roads:
        neighbours[a].append(b)
        neighbours[b].append(a)
    nearest = frontier = {depot: {depot} for depot in depots}
    while frontier:
        ring: dict[int, set[int]] = {}
        for town, sources in frontier.items():
            for other in neighbours[town]:
                if other not in nearest:
                    ring.setdefault(other, set()).update(sources)
        nearest, frontier = nearest | ring, ring
    return [town for town, sources in nearest.items() if len(sources) > 1]


def _relax_waits(durations: list[int], waits: list[list[int]]) -> int:
    done = list(durations)
    for _, (a, b, pause) in product(durations, waits):
        done[b] = max(done[b], done[a] + pause + durations[b])
    return -1 if any(done[b] < done[a] + pause + durations[b] for a, b, pause in waits) else max(done)


@Spec(
    "medium",
    "graph topological-sort",
    [([3, 2, 4], [[0, 1, 5], [2, 1, 0]]), ([1, 1], [[0, 1, 0], [1, 0, 0]])],
    [([7], []), ([10**9] * 3, [[2, 1, 10**9], [1, 0, 10**9]]), ([1, 1, 1], [[1, 2, 0], [2, 1, 3]])],
    lambda r, n: (r.ints(n, 1, 9), r.links(n, n - 1, (0, 5))),
    lambda r: [
        (r.ints(1000, 1, 10**6), [[min(a, b), max(a, b), pause] for a, b, pause in r.links(1000, 2000, (0, 99))])
    ],
    _relax_waits,
)
def renovation_time(durations: list[int], waits: list[list[int]]) -> Long:
    """Job i, counted from 0, takes `durations[i]` hours. Any number of jobs can run at once, from hour 0. Each of
    the `waits` [a, b, pause] says that job b cannot start until `pause` hours after job a ends. Return the earliest
    hour at which all jobs are done, or -1 if they cannot all be done.

    Constraints: 1 to 1000 jobs; 0 to 2000 waits, with a != b, and pairs may repeat; 1 <= durations[i] <= 10^9;
    0 <= pause <= 10^9.
    """
    later: list[list[tuple[int, int]]] = [[] for _ in durations]
    for a, b, pause in waits:
        later[a].append((b, pause))
    blockers = Counter(wait[1] for wait in waits)
    done = list(durations)
    ready = [job for job in range(len(durations)) if not blockers[job]]
    for job in ready:
        for other, pause in later[job]:
            done[other] = max(done[other], done[job] + pause + durations[other])
            blockers[other] -= 1
            if not blockers[other]:
                ready.append(other)
    return max(done) if len(ready) == len(durations) else -1


def _flood_after_each(residents: list[int], bridges: list[list[int]], quorum: int) -> int:
    for built, island in product(range(len(bridges) + 1), range(len(residents))):
        if sum(residents[i] for i in _reach(island, bridges[:built], len(residents))) >= quorum:
            return built
    return -1


@Spec(
    "medium",
    "graph union-find",
    [([2, 3, 4], [[0, 1], [1, 0], [1, 2]], 8), ([1, 1], [[0, 1]], 3)],
    [([5], [], 5), ([5], [], 6), ([1, 9], [[0, 1]], 10)],
    lambda r, n: (r.ints(n, 1, 4), r.links(n, n + 2), r.randint(4, 2 * n + 2)),
    lambda r: [(r.ints(2000, 1, 9), r.links(2000, 2000), 6000)],
    _flood_after_each,
)
def bridges_for_school(residents: list[int], bridges: list[list[int]], quorum: int) -> int:
    """Island i, counted from 0, has `residents[i]` people. The two-way `bridges` [a, b] are built in the given order.
    A school opens as soon as one island, or one connected group of islands, has at least `quorum` people. Return
    how many bridges have been built by then, which may be 0, or -1 if it never opens.

    Constraints: 1 to 2000 islands; 0 to 2000 bridges, with a != b, which may repeat; 1 <= residents[i] <= 1000;
    1 <= quorum <= 10^7.
    """
    parent, people = list(range(len(residents))), list(residents)

    def find(island: int) -> int:
        while parent[island] != island:
            parent[island] = parent[parent[island]]
            island = parent[island]
        return island

    if max(people) >= quorum:
        return 0
    for built, bridge in enumerate(bridges, 1):
        a, b = map(find, bridge)
        if a != b:
            parent[a] = b
            people[b] += people[a]
            if people[b] >= quorum:
                return built
    return -1


def _cut_each_cable(users: list[int], cables: list[list[int]]) -> int:
    def pairs(kept: list[list[int]]) -> int:
        reach = [_reach(site, kept, len(users)) for site in range(len(users))]
        return sum(users[a] * users[b] for a, b in combinations(range(len(users)), 2) if b in reach[a])

    return pairs(cables) - min((pairs(cables[:i] + cables[i + 1 :]) for i in range(len(cables))), default=0)


@Spec(
    "hard",
    "graph depth-first-search",
    [([1, 2, 3], [[0, 1], [1, 2]]), ([4, 5], [[0, 1], [1, 0]])],
    [([3], []), ([10000, 10000], [[1, 0]]), ([1, 1, 1, 2, 2], [[0, 1], [1, 2], [2, 0], [3, 4]])],
    lambda r, n: (r.ints(n, 1, 9), r.links(n, n + r.randint(-1, 1))),
    lambda r: [([10000] * 40, [[i, i + 1] for i in range(39)]), (r.ints(6000, 1, 9), r.links(6000, 7000))],
    _cut_each_cable,
)
def worst_cable_cut(users: list[int], cables: list[list[int]]) -> Long:
    """Site i, counted from 0, has `users[i]` users. Each of the `cables` [a, b] joins two sites both ways. Two users
    can talk if their sites are the same or connected. One cable is cut. Return the largest possible number of
    unordered pairs of users who could talk before and no longer can, or 0 if there are no cables.

    Constraints: 1 to 6000 sites; 0 to 7000 cables, with a != b, which may repeat; 1 <= users[i] <= 10000.
    """
    neighbours: list[list[tuple[int, int]]] = [[] for _ in users]
    for cable, (a, b) in enumerate(cables):
        neighbours[a].append((b, cable))
        neighbours[b].append((a, cable))
    entered: dict[int, int] = {}
    low: dict[int, int] = {}
    below, worst = list(users), 0
    for first in (site for site in range(len(users)) if site not in entered):
        entered[first] = low[first] = len(entered)
        path, sides = [(first, len(cables))], []
        while path:
            site, via = path[-1]
            if neighbours[site]:
                other, cable = neighbours[site].pop()
                if other not in entered:
                    entered[other] = low[other] = len(entered)
                    path.append((other, cable))
                elif cable != via:
                    low[site] = min(low[site], entered[other])
                continue
            path.pop()
            if path:
                above = path[-1][0]
                low[above] = min(low[above], low[site])
                below[above] += below[site]
                if low[site] == entered[site]:
                    sides.append(below[site])
        worst = max([worst, *(side * (below[first] - side) for side in sides)])
    return worst


@Spec(
    "hard",
    "graph union-find sorting",
    [(3, [[0, 1, 5], [1, 2, 3]], [[0, 3], [0, 5], [2, 4]]), (2, [], [[1, 1]])],
    [(1, [], []), (2, [[0, 1, 1], [0, 1, 9]], [[1, 9], [1, 10]]), (2, [[1, 0, 10**6]], [[0, 10**6]])],
    lambda r, n: (n, r.links(n, n + 1, (1, 6)), r.rows(5, (0, n - 1), (1, 7))),
    lambda r: [(3000, r.links(3000, 6000, (1, 99)), r.rows(6000, (0, 2999), (1, 90)))],
    lambda towns, roads, trucks: [
        len(_reach(town, [x for x in roads if x[2] >= load], towns)) for town, load in trucks
    ],
)
def truck_ranges(towns: int, roads: list[list[int]], trucks: list[list[int]]) -> list[int]:
    """There are `towns` towns, numbered from 0. Each of the `roads` [a, b, limit] is two-way and bears trucks that
    weigh at most `limit`. For each of the `trucks` [town, weight], return the number of towns that it can reach from
    its town, including that town.

    Constraints: 1 <= towns <= 3000; 0 to 6000 roads, with a != b, and pairs may repeat; 0 to 6000 trucks;
    1 <= limit, weight <= 10^6.
    """
    groups = [[town] for town in range(towns)]
    closed = sorted(roads, key=lambda road: road[2])
    ranges = {}
    for weight, town in sorted(((weight, town) for town, weight in trucks), reverse=True):
        while closed and closed[-1][2] >= weight:
            a, b, _ = closed.pop()
            small, large = sorted((groups[a], groups[b]), key=len)
            if small is not large:
                large += small
                for moved in small:
                    groups[moved] = large
        ranges[town, weight] = len(groups[town])
    return [ranges[town, weight] for town, weight in trucks]


def _smallest_cut(stamina: list[int], offers: list[list[int]]) -> int:
    """By max-flow min-cut: each volunteer is bounded either by stamina or by the shifts offered."""
    return min(
        sum(most for most, free in zip(stamina, choice, strict=True) if not free)
        + len({shift for volunteer, shift in offers if choice[volunteer]})
        for choice in product((False, True), repeat=len(stamina))
    )


@Spec(
    "hard",
    "graph matching",
    [([1, 1], [[0, 0], [0, 1], [1, 0]]), ([2], [[0, 4], [0, 5], [0, 6]])],
    [([3], []), ([0, 1], [[0, 0]]), ([2, 2], [[0, 7], [1, 7], [1, 7]])],
    lambda r, n: (r.ints(n, 0, 2), r.rows(2 * n + 1, (0, n - 1), (0, n))),
    lambda r: [(r.ints(150, 1, 3), r.rows(800, (0, 149), (0, 299)))],
    _smallest_cut,
)
def most_shifts_covered(stamina: list[int], offers: list[list[int]]) -> int:
    """Volunteer i, counted from 0, can work at most `stamina[i]` shifts. Each of the `offers` [volunteer, shift] says
    that this volunteer is willing to work that shift. A shift is covered if one willing volunteer is assigned to
    it. Return the largest number of different shifts that can be covered.

    Constraints: 1 to 150 volunteers; 0 <= stamina[i] <= 3; 0 to 1000 offers, which may repeat; 0 <= shift < 300.
    """
    willing: list[list[int]] = [[] for _ in stamina]
    for volunteer, shift in offers:
        willing[volunteer].append(shift)
    assigned: dict[int, int] = {}

    def place(volunteer: int, asked: set[int]) -> bool:
        asked.add(volunteer)
        for shift in willing[volunteer]:
            if shift not in assigned or (assigned[shift] not in asked and place(assigned[shift], asked)):
                assigned[shift] = volunteer
                return True
        return False

    return sum(place(volunteer, set()) for volunteer, most in enumerate(stamina) for _ in range(most))
