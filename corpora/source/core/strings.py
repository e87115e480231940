"""Scanning and rewriting text."""

import re
from datetime import datetime, timedelta
from itertools import groupby

from ..problem import Char, Spec


@Spec(
    "easy",
    "string",
    [("heeeello", 2), ("aabb", 1)],
    [("", 1), ("aaabaaa", 2), ("abab", 1)],
    lambda r, n: (r.word(2 * n, "aab"), r.randint(1, 3)),
    lambda r: [(r.word(1000, "zzzzy"), 5)],
    lambda typed, most: "".join(c for i, c in enumerate(typed) if not typed[:i].endswith(c * most)),
)
def unstick_keys(typed: str, most: int) -> str:
    """A keyboard's keys stick. Shorten each run of equal letters in `typed` that is longer than `most` to exactly
    `most` letters, and return the result.

    Constraints: 0 to 1000 lowercase letters; 1 <= most <= 10.
    """
    return "".join(letter * min(most, len(list(run))) for letter, run in groupby(typed))


@Spec(
    "easy",
    "string",
    [("bureau of tiny maps",), ("an ox",)],
    [("",), ("  the  old inn ",), ("zoo",)],
    lambda r, n: (r.word(3 * n, "abcde  "),),
    lambda r: [(r.word(1000, "klmnop "),)],
    lambda title: "".join(re.findall(r"\b(\w)\w\w", title)).upper(),
)
def badge_initials(title: str) -> str:
    """A badge shows the first letter, in upper case, of each word of `title` that has at least three letters. Words
    are separated by one or more spaces, and there may be spaces at either end. Return the badge's letters in order.

    Constraints: 0 to 1000 characters, each a lowercase letter or a space.
    """
    return "".join(word[0].upper() for word in title.split() if len(word) >= 3)


@Spec(
    "easy",
    "string",
    [("12-34-56", 3), ("a1b2", 1)],
    [("", 0), ("907", 0), ("x42", 3)],
    lambda r, n: (r.word(2 * n, "0159a-"), r.randint(0, 4)),
    lambda r: [(r.word(1000, "0123456789-z"), 100)],
    lambda receipt, keep: re.sub(rf"\d(?=(?:\D*\d){{{keep}}})", "#", receipt),
)
def mask_digits(receipt: str, keep: int) -> str:
    """Replace every digit of `receipt` with `#`, except for its last `keep` digits. Other characters stay. If there
    are at most `keep` digits, nothing changes. Return the masked text.

    Constraints: 0 to 1000 characters, each a digit, a lowercase letter or `-`; 0 <= keep <= 100.
    """
    hidden = sum(c.isdigit() for c in receipt) - keep
    masked = []
    for c in receipt:
        hidden -= c.isdigit()
        masked.append("#" if c.isdigit() and hidden >= 0 else c)
    return "".join(masked)


@Spec(
    "easy",
    "string hash-table",
    [("banana",), ("ssttt",)],
    [("z",), ("cba",), ("zzyyaaa",)],
    lambda r, n: (r.word(2 * n, "dkqz"),),
    lambda r: [(r.word(1000, "abcdefghij"),)],
    lambda tiles: min((len(list(run)), c) for c, run in groupby(sorted(tiles)))[1],
)
def rarest_tile(tiles: str) -> Char:
    """A bag holds the letter `tiles`. Of the letters that are in the bag, return the one with the fewest tiles. In
    a tie, return the one that is first in the alphabet.

    Constraints: 1 to 1000 lowercase letters.
    """
    return min(sorted(set(tiles)), key=tiles.count)


@Spec(
    "easy",
    "string simulation",
    [("IIOO", 2), ("IIOO", 1)],
    [("", 1), ("OI", 3), ("IOI", 2)],
    lambda r, n: (
        "I" + "".join(r.choices(["IO", "OI", "IIOO"], k=n // 2)) + r.choice(["O", "O", "O", "", "OO"]),
        r.randint(1, 4),
    ),
    lambda r: [("I" * 500 + "O" * 500, 500), ("I" * 500 + "O" * 500, 499)],
    lambda events, capacity: (
        2 * events.count("I") == len(events)
        and all(0 <= 2 * events[:i].count("I") - i <= capacity for i in range(len(events)))
    ),
)
def sauna_log_valid(events: str, capacity: int) -> bool:
    """A sauna opens empty. In its door log `events`, `I` is one person going in and `O` is one going out. Return
    whether the log is valid: nobody leaves an empty sauna, it never holds more than `capacity` people, and it is
    empty at the end.

    Constraints: 0 to 1000 events; 1 <= capacity <= 1000.
    """
    inside = 0
    for event in events:
        inside += 1 if event == "I" else -1
        if inside < 0 or inside > capacity:
            return False
    return inside == 0


@Spec(
    "easy",
    "string math",
    [("10:30", 45), ("23:50", 620)],
    [("00:10", -20), ("08:09", 0), ("23:59", 1)],
    lambda r, n: (f"{r.randrange(24):02}:{r.randrange(60):02}", r.randint(-400 * n, 400 * n)),
    lambda r: [("00:00", 10**6), ("12:00", -(10**6))],
    lambda shown, minutes: (datetime.strptime(shown, "%H:%M") + timedelta(minutes=minutes)).strftime("%H:%M"),
)
def wind_clock(shown: str, minutes: int) -> str:
    """A 24-hour clock reads `shown`, as `HH:MM`. It is wound forward by `minutes`, or backward if that is negative.
    Return what it reads then, in the same form, with leading zeros.

    Constraints: `shown` is from 00:00 to 23:59; -10^6 <= minutes <= 10^6.
    """
    total = (int(shown[:2]) * 60 + int(shown[3:]) + minutes) % 1440
    return f"{total // 60:02}:{total % 60:02}"


@Spec(
    "easy",
    "math",
    [(100, 3), (10, 5)],
    [(30, 4), (90, 4), (31, 7), (0, 2)],
    lambda r, n: (30 * r.randint(1, 3 * n) + r.randint(-1, 1), r.randint(1, 9)),
    lambda r: [(10000, 100)],
    lambda minutes, rate: rate * len(range(30, minutes, 60)[:8]),
)
def mooring_fee(minutes: int, rate: int) -> int:
    """A boat is moored for `minutes`. The first 30 minutes are free. After them each started hour costs `rate`, but
    at most 8 hours are charged. Return the fee.

    Constraints: 0 <= minutes <= 10000; 1 <= rate <= 100.
    """
    return min((minutes + 29) // 60, 8) * rate


@Spec(
    "easy",
    "string array",
    [(["area", "apple", "a"], "a"), (["test", "tot"], "t")],
    [([], "q"), (["", "zz"], "z"), (["aaa", "aba"], "a")],
    lambda r, n: ([r.word(size, "aab") for size in r.ints(n, 0, 4)], r.choice("aab")),
    lambda r: [([r.word(3, "xy") for _ in range(200)], "x")],
    lambda words, letter: [bool(re.fullmatch(f"{letter}[^{letter}]*{letter}", word)) for word in words],
)
def bookended_words(words: list[str], letter: Char) -> list[bool]:
    """A word is bookended by `letter` if that letter occurs in it exactly twice: once as its first character and
    once as its last. Return, for each of the `words`, whether it is bookended.

    Constraints: 0 to 200 words, each of 0 to 20 lowercase letters; `letter` is a lowercase letter.
    """
    return [word.count(letter) == 2 and word[0] == letter and word[-1] == letter for word in words]
