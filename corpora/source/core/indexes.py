"""Problems that need an index over numbers or text."""

from collections import Counter
from itertools import combinations, pairwise

from ..problem import Long, Spec


@Spec(
    "hard",
    "fenwick-tree sliding-window",
    [([9, 4, 7, 1], 3, 2), ([5, 5], 1, 1)],
    [([], 1, 1), ([2, 1], 1, 1), ([100000, 50000, 1], 1, 9)],
    lambda r, n: (r.ints(n + 3, 1, 9), r.randint(1, 3), r.randint(1, 6)),
    lambda r: [(r.ints(30000, 1, 999), 20, 15000)],
    lambda prices, saving, days: sum(
        j - i <= days and prices[i] - prices[j] >= saving for i, j in combinations(range(len(prices)), 2)
    ),
)
def count_regrets(prices: list[int], saving: int, days: int) -> Long:
    """A coat costs `prices[i]` on day i. A regret is a pair of days i < j such that j - i <= `days` and the price on
    day j is lower than on day i by at least `saving`. Return the number of regrets.

    Constraints: 0 to 30000 prices; 1 <= prices[i], saving <= 10^5; 1 <= days <= 30000.
    """
    tree: Counter[int] = Counter()
    top = max(prices, default=0)

    def record(price: int, change: int) -> None:
        while price > 0:
            tree[price] += change
            price &= price - 1

    regrets = 0
    for day, price in enumerate(prices):
        least = price + saving
        while least <= top:
            regrets += tree[least]
            least += least & -least
        record(price, 1)
        if day >= days:
            record(prices[day - days], -1)
    return regrets


def _scan_lockers(lockers: list[int], parcels: list[int]) -> list[int]:
    chosen = []
    for parcel in parcels:
        chosen.append(next((i for i, room in enumerate(lockers) if room >= parcel), -1))
        if chosen[-1] >= 0:
            lockers[chosen[-1]] -= parcel
    return chosen


@Spec(
    "hard",
    "segment-tree",
    [([3, 8, 5], [4, 4, 4, 4]), ([2], [3, 2])],
    [([1], []), ([0, 0], [1]), ([10**9], [10**9, 1])],
    lambda r, n: (r.ints(n, 0, 9), r.ints(n + 3, 1, 6)),
    lambda r: [([1] * 29000 + r.ints(1000, 0, 99), r.ints(12000, 2, 9))],
    _scan_lockers,
)
def stow_parcels(lockers: list[int], parcels: list[int]) -> list[int]:
    """Locker i, counted from 0, starts with `lockers[i]` units of room. The `parcels`, given by size, arrive in
    order. Each goes into the lowest-numbered locker that still has at least that much room, and uses that much up.
    A parcel that fits nowhere is sent back. Return each parcel's locker, or -1 if it is sent back.

    Constraints: 1 to 30000 lockers; 0 to 30000 parcels; 0 <= lockers[i] <= 10^9; 1 <= parcels[i] <= 10^9.
    """
    leaves = 1 << len(lockers).bit_length()
    room = [0] * leaves + lockers + [0] * (leaves - len(lockers))
    for node in reversed(range(leaves)):
        room[node] = max(room[2 * node], room[2 * node + 1])
    chosen = []
    for parcel in parcels:
        node = 1
        if room[node] < parcel:
            chosen.append(-1)
            continue
        while node < leaves:
            node = 2 * node + (room[2 * node] < parcel)
        chosen.append(node - leaves)
        room[node] -= parcel
        while node := node // 2:
            room[node] = max(room[2 * node], room[2 * node + 1])
    return chosen


@Spec(
    "hard",
    "string string-matching",
    [("abab",), ("aaaa",)],
    [("",), ("q",), ("aabaabaaab",)],
    lambda r, n: (r.word(3 * n, "aaab"),),
    lambda r: [("a" * 100000,), (r.word(7, "ab") * 3000 + "c" + r.word(999, "ab"),)],
    lambda song: sum(song.startswith(song[:size], at) for at in range(len(song)) for size in range(1, at + 1)),
)
def count_echoes(song: str) -> Long:
    """An echo in `song` is an occurrence of one of its non-empty prefixes that does not overlap that prefix itself:
    a pair (k, p) with 1 <= k <= p such that the k letters from index p, counted from 0, equal the first k letters.
    Return the number of echoes.

    Constraints: 0 to 100000 lowercase letters.
    """
    shared = [0] * len(song)
    start = stop = 0
    for at in range(1, len(song)):
        size = max(0, min(stop - at, shared[at - start]))
        while at + size < len(song) and song[size] == song[at + size]:
            size += 1
        shared[at] = size
        if at + size > stop:
            start, stop = at, at + size
    return sum(min(at, size) for at, size in enumerate(shared))


def _list_every_name(banner: str) -> int:
    names = {name for size in range(1, len(banner) + 1) for name in combinations(banner, size)}
    return sum(all(a not in "aeiou" or b not in "aeiou" for a, b in pairwise(name)) for name in names)


@Spec(
    "hard",
    "string dynamic-programming",
    [("aeb",), ("bab",)],
    [("",), ("aeiou",), ("zzzz",)],
    lambda r, n: (r.word(n + 1, "aeubbc"),),
    lambda r: [(r.word(20000, "abcdefghijklmnopqrstuvwxyz"),), (r.word(60, "ioxy"),)],
    _list_every_name,
)
def count_boat_names(banner: str) -> int:
    """A boat's name is made by deleting any letters from `banner`, possibly none, and keeping the rest in order. It
    must not be empty, and must not have two vowels (a, e, i, o, u) side by side. Return the number of different
    names, modulo 1000000007.

    Constraints: 0 to 20000 lowercase letters.
    """
    ending_in: dict[str, int] = {}
    for letter in banner:
        stems = sum(names for last, names in ending_in.items() if letter not in "aeiou" or last not in "aeiou")
        ending_in[letter] = (stems + 1) % 1000000007
    return sum(ending_in.values()) % 1000000007
