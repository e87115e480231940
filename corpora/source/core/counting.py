"""Counting without listing."""

from collections import Counter
from functools import cache
from itertools import pairwise, product

from ..problem import Long, Spec


def _try_strides(stairs: int, broken: list[int], last: int = 0, at: int = 0) -> int:
    if at >= stairs or at in broken:
        return int(at == stairs)
    return sum(_try_strides(stairs, broken, stride, at + stride) for stride in (1, 2, 3) if stride != last)


@Spec(
    "medium",
    "dynamic-programming",
    [(4, []), (5, [2])],
    [(1, []), (2, [1]), (6, [2, 3, 4])],
    lambda r, n: (2 * n + r.randint(0, 1), r.sample(range(1, 2 * n), r.randint(0, 2))),
    lambda r: [(10000, []), (3000, list(range(7, 3000, 11)))],
    _try_strides,
)
def count_restless_climbs(stairs: int, broken: list[int]) -> int:
    """A child climbs from stair 0 to exactly stair `stairs`, in strides of 1, 2 or 3 stairs. She never takes the same
    stride twice in a row, and never lands on a stair that is listed in `broken`. Return the number of possible
    sequences of strides, modulo 1000000007.

    Constraints: 1 <= stairs <= 10000; the broken stairs are distinct, and 1 <= broken[i] < stairs.
    """
    ways = Counter({(0, 0): 1})
    for stair in sorted(set(range(1, stairs + 1)) - set(broken)):
        for stride in (1, 2, 3):
            ways[stair, stride] = sum(ways[stair - stride, last] for last in range(4) if last != stride) % 1000000007
    return sum(ways[stairs, last] for last in (1, 2, 3)) % 1000000007


def _check_each_serial(highest: int, divisor: int) -> int:
    serials = map(str, range(1, highest + 1))
    return sum(sum(map(int, s)) % divisor == 0 and all(a != b for a, b in pairwise(s)) for s in serials)


@Spec(
    "hard",
    "dynamic-programming math",
    [(25, 2), (12, 1)],
    [(1, 1), (1, 2), (1010, 2), (100, 1)],
    lambda r, n: (r.randint(1, 3 * n**3), r.randint(1, 9)),
    lambda r: [(10**15, 1), (987654321012345, 50), (r.randrange(10**14), 7), (2**32, 13)],
    _check_each_serial,
)
def count_lucky_serials(highest: Long, divisor: int) -> Long:
    """A serial number, written in decimal without leading zeros, is lucky if no two neighbouring digits are equal and
    the sum of its digits is a multiple of `divisor`. Return the number of lucky serials from 1 to `highest`, inclusive.

    Constraints: 1 <= highest <= 10^15; 1 <= divisor <= 50.
    """
    digits = [int(digit) for digit in str(highest)]

    @cache
    def finish(at: int, last: int | None, total: int, tight: bool) -> int:
        if at == len(digits):
            return int(last is not None and total == 0)
        ways = 0
        for digit in range(digits[at] + 1 if tight else 10):
            if digit != last:
                written = None if last is None and digit == 0 else digit
                ways += finish(at + 1, written, (total + digit) % divisor, tight and digit == digits[at])
        return ways

    return finish(0, None, 0, True)


def _extend_note_by_note(notes: int, bells: int, leap: int) -> int:
    tunes = Counter((bell, bell) for bell in range(bells))
    for _ in range(notes - 1):
        longer: Counter[tuple[int, int]] = Counter()
        for (first, last), bell in product(tunes, range(bells)):
            if bell != last and last - leap <= bell <= last + leap:
                longer[first, bell] += tunes[first, last]
        tunes = longer
    return sum(tunes[bell, bell] for bell in range(bells)) % 1000003


@Spec(
    "hard",
    "math matrix-power",
    [(3, 3, 1), (4, 3, 2)],
    [(1, 5, 1), (2, 4, 3), (5, 1, 1), (40, 6, 3)],
    lambda r, n: (r.randint(3, 3 * n), r.randint(2, 6), r.randint(1, 4)),
    lambda r: [(10**15, 12, 5), (2**40 + 1, 9, 1), (r.randrange(10**12), 7, 12)],
    _extend_note_by_note,
)
def count_peals(notes: Long, bells: int, leap: int) -> int:
    """A tower has `bells` bells, numbered in a row. A peal is a sequence of `notes` bells that ends on the bell that
    it starts on, and in which the numbers of each two consecutive bells differ by at least 1 and at most `leap`.
    Return the number of peals, modulo 1000003.

    Constraints: 1 <= notes <= 10^15; 1 <= bells, leap <= 12.
    """

    def times(first: list[list[int]], second: list[list[int]]) -> list[list[int]]:
        return [[sum(row[k] * second[k][j] for k in range(bells)) % 1000003 for j in range(bells)] for row in first]

    moves = [[int(1 <= abs(a - b) <= leap) for b in range(bells)] for a in range(bells)]
    ways = [[int(a == b) for b in range(bells)] for a in range(bells)]
    for bit in format(notes - 1, "b"):
        ways = times(ways, ways)
        if bit == "1":
            ways = times(ways, moves)
    return sum(ways[bell][bell] for bell in range(bells)) % 1000003
