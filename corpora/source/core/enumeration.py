"""Answers that are sets, in any order."""

from itertools import combinations, product

from ..problem import Spec


def _group_by_search(bracelets: list[str]) -> list[list[str]]:
    def alike(a: str, b: str) -> bool:
        return len(a) == len(b) and (a in b + b or a[::-1] in b + b)

    return [list(group) for group in {tuple(b for b in bracelets if alike(a, b)) for a in bracelets}]


@Spec(
    "medium",
    "string hash-table",
    [(["abcd", "cbad", "abdc"],), (["ab", "ba", "ab", "a"],)],
    [([],), (["z"],), (["aabb", "abab"],)],
    lambda r, n: ([r.word(size, "aabc") for size in r.ints(n + 3, 3, 4)],),
    lambda r: [([r.word(8, "ab") for _ in range(300)],)],
    _group_by_search,
    "unordered_deep",
)
def group_bracelets(bracelets: list[str]) -> list[list[str]]:
    """Each of the `bracelets` is a loop of lettered beads, written from some bead in one direction or the other.
    Two are alike if one can be made from the other by rotating it, reversing it, or both. Group those that are
    alike, keeping repeats. The groups, and the strings in each, may be in any order.

    Constraints: 0 to 300 bracelets, each of 1 to 20 lowercase letters.
    """
    groups: dict[str, list[str]] = {}
    for beads in bracelets:
        key = min(face[i:] + face[:i] for face in (beads, beads[::-1]) for i in range(len(beads)))
        groups.setdefault(key, []).append(beads)
    return list(groups.values())


def _try_every_set(weights: list[int], total: int, gap: int) -> list[list[int]]:
    sets = {chosen for size in range(len(weights) + 1) for chosen in combinations(sorted(weights), size)}
    return [list(s) for s in sets if sum(s) == total and all(b - a >= gap for a, b in combinations(s, 2))]


@Spec(
    "medium",
    "backtracking",
    [([1, 2, 3, 4, 5], 6, 2), ([2, 2, 4], 4, 1)],
    [([], 1, 1), ([3], 3, 9), ([1, 2], 3, 2)],
    lambda r, n: (r.ints(n + 2, 1, 9), r.randint(5, 14), r.randint(1, 3)),
    lambda r: [(list(range(30, 0, -1)), 40, 3)],
    _try_every_set,
    "unordered_deep",
)
def chime_sets(weights: list[int], total: int, gap: int) -> list[list[int]]:
    """A chime is made from some of the bells with the given `weights`. Its bells must weigh `total` together, and
    any two must differ in weight by at least `gap`. Return each distinct set of weights that makes a chime, once.
    The sets, and the weights in each, may be in any order.

    Constraints: 0 to 30 bells; 1 <= weights[i] <= 40; 1 <= total <= 40; 1 <= gap <= 10.
    """

    def extend(options: list[int], missing: int) -> list[list[int]]:
        if missing == 0:
            return [[]]
        return [
            [weight, *rest]
            for weight in options
            if weight <= missing
            for rest in extend([other for other in options if other >= weight + gap], missing - weight)
        ]

    return extend(sorted(set(weights)), total)


def _filter_all_bars(beats: int, hits: int, looped: bool) -> list[str]:
    bars = map("".join, product("x.", repeat=beats))
    return [bar for bar in bars if bar.count("x") == hits and "xx" not in (bar * 2 if looped else bar)]


@Spec(
    "medium",
    "backtracking string",
    [(4, 2, False), (4, 2, True)],
    [(2, 0, True), (2, 2, False), (3, 2, True), (3, 2, False)],
    lambda r, n: (n + 1, r.randint(0, n // 2 + 1), r.random() < 0.5),
    lambda r: [(16, 5, True), (16, 8, False)],
    _filter_all_bars,
    "unordered",
)
def drum_bars(beats: int, hits: int, looped: bool) -> list[str]:
    """A bar is a string of `beats` characters: `x` for a hit and `.` for a rest. The drummer cannot hit two
    neighbouring beats. If the bar is `looped`, its last and first beats are neighbours too. Return all playable
    bars with exactly `hits` hits, in any order.

    Constraints: 2 <= beats <= 16; 0 <= hits <= beats.
    """
    bars = [""]
    for _ in range(beats):
        bars = [bar + "." for bar in bars] + [bar + "x" for bar in bars if not bar.endswith("x")]
    return [bar for bar in bars if bar.count("x") == hits and not (looped and bar[0] == bar[-1] == "x")]
