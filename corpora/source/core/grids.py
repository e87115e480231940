"""Rectangular tables of numbers and characters."""

from collections import Counter
from itertools import accumulate, combinations, product

from ..problem import Char, Long, Spec


@Spec(
    "easy",
    "matrix",
    [([[3, 1, 2], [1, 2, 2]],), ([[5, 1, 1, 1, 1, 1]],)],
    [([[4]],), ([[2, 1]],), ([[9], [0]],)],
    lambda r, n: (r.grid(r.randint(1, 3), n, 0, 6),),
    lambda r: [(r.grid(30, 30, 0, 100),)],
    lambda heights: sum(any(row[k] - h > j - k for k in range(j)) for row in heights for j, h in enumerate(row)),
)
def count_shaded(heights: list[list[int]]) -> int:
    """The morning sun shines along the rows of a grid of `heights`, from column 0. A cell is shaded if some cell d
    columns before it in its row is higher than it by strictly more than d. Return the number of shaded cells.

    Constraints: 1 to 30 rows and columns; 0 <= heights[i][j] <= 100.
    """
    shaded = 0
    for row in heights:
        shadow = row[0]
        for height in row:
            shaded += shadow > height
            shadow = max(shadow, height) - 1
    return shaded


def _fall_row_by_row(cells: list[list[str]]) -> list[list[str]]:
    for _, i, j in product(cells, range(len(cells) - 1), range(len(cells[0]))):
        if cells[i][j] == "o" and cells[i + 1][j] in ".v":
            cells[i][j], cells[i + 1][j] = ".", cells[i + 1][j].replace(".", "o")
    return cells


@Spec(
    "medium",
    "matrix simulation in-place",
    [([["o", "o"], [".", "."], [".", "v"]],), ([["o"], ["."], ["#"], ["."]],)],
    [([["o"]],), ([["v"], ["o"], ["."]],), ([["o", ".", "#"]],)],
    lambda r, n: ([list(row) for row in r.chart(n, r.randint(1, 4), "ooo...#v")],),
    lambda r: [([list(row) for row in r.chart(30, 30, "oooo......#v")],)],
    _fall_row_by_row,
)
def settle_marbles(cells: list[list[Char]]) -> None:
    """An upright box has `cells` that are empty (`.`), a marble (`o`), a shelf (`#`) or a drain (`v`). Row 0 is the
    top. Marbles fall straight down until they rest on the floor, a shelf or another marble. A marble that falls
    onto a drain is gone. Shelves and drains never move. Change `cells` in place to the final state.

    Constraints: 1 to 30 rows and columns.
    """
    for j in range(len(cells[0])):
        landing, drained = len(cells) - 1, False
        for i in reversed(range(len(cells))):
            if cells[i][j] in "#v":
                landing, drained = i - 1, cells[i][j] == "v"
            elif cells[i][j] == "o":
                cells[i][j] = "."
                if not drained:
                    cells[landing][j] = "o"
                    landing -= 1


def _with_clear_corners(chart: list[str]) -> list[str]:
    chart[0] = "." + chart[0][1:]
    chart[-1] = chart[-1][:-1] + "."
    return chart


def _push_everywhere(rink: list[str]) -> int:
    cells = {complex(i, j): cell for i, row in enumerate(rink) for j, cell in enumerate(row) if cell != "#"}

    def slide(at: complex, way: complex) -> complex:
        if at + way not in cells:
            return at
        return at + way if cells[at + way] == "s" else slide(at + way, way)

    reached = {0j}
    for pushes in range(len(cells)):
        if complex(len(rink) - 1, len(rink[0]) - 1) in reached:
            return pushes
        reached = {slide(at, way) for at in reached for way in (1, -1, 1j, -1j)}
    return -1


@Spec(
    "medium",
    "matrix breadth-first-search",
    [(["...", "..."],), ([".s.", "#.#", "#.."],)],
    [
        (["."],),
        ([".#."],),
        (["...", "#.#", "#.."],),
        (["...s", "###.", "s..s", ".###", "s..."],),
        ([".#s.s", ".#.#.", "s.s#."],),
    ],
    lambda r, n: (_with_clear_corners(r.chart(n, r.randint(2, 7), "....s#")),),
    lambda r: [(_with_clear_corners(r.chart(60, 60, "......ss#")),) for _ in range(2)],
    _push_everywhere,
)
def fewest_pushes(rink: list[str]) -> int:
    """A `rink` has cells of ice (`.`), sand (`s`) and rock (`#`). A push sends a puck up, down, left or right. It
    slides until it enters a sand cell, or until the next cell is rock or outside the rink. Return the fewest pushes
    that take it from the top left cell to rest on the bottom right cell, or -1 if that is impossible.

    Constraints: 1 to 60 rows and columns; both of those corners are ice.
    """
    height, width = len(rink), len(rink[0])
    pushes, pending = {(0, 0): 0}, [(0, 0)]
    for origin in pending:
        for down, across in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            i, j = origin
            while 0 <= i + down < height and 0 <= j + across < width and rink[i + down][j + across] != "#":
                i, j = i + down, j + across
                if rink[i][j] == "s":
                    break
            if (i, j) not in pushes:
                pushes[i, j] = pushes[origin] + 1
                pending.append((i, j))
    return pushes.get((height - 1, width - 1), -1)


def _walk_each_fence(costs: list[list[int]], side: int, budget: int) -> int:
    rim = [(a, b) for a, b in product(range(side), repeat=2) if {a, b} & {0, side - 1}]
    corners = product(range(len(costs) - side + 1), range(len(costs[0]) - side + 1))
    return sum(sum(costs[i + a][j + b] for a, b in rim) <= budget for i, j in corners)


@Spec(
    "medium",
    "matrix prefix-sum",
    [([[1, 1, 1], [1, 9, 1], [1, 1, 1]], 3, 8), ([[1, 2, 3], [1, 0, 4]], 2, 5)],
    [([[0]], 2, 0), ([[0, 0], [0, 0]], 2, 0), ([[1, 1], [1, 1]], 2, 3)],
    lambda r, n: (r.grid(n, r.randint(3, 8), 0, 3), (side := r.randint(2, 4)), 6 * side - r.randint(4, 8)),
    lambda r: [(r.grid(100, 100, 0, 9), 40, 700)],
    _walk_each_fence,
)
def count_paddocks(costs: list[list[int]], side: int, budget: int) -> int:
    """A paddock is a square of `side` by `side` cells that lies within the grid `costs`. Fencing it costs the sum of
    the cells on its rim, each counted once. Return the number of paddocks that can be fenced for at most `budget`.

    Constraints: 1 to 100 rows and columns; 0 <= costs[i][j] <= 9; 2 <= side <= 100; 0 <= budget <= 10000.
    """
    sums = [[0] * (len(costs[0]) + 1)]
    for row in costs:
        sums.append([a + b for a, b in zip(sums[-1], accumulate(row, initial=0), strict=True)])

    def square(i: int, j: int, size: int) -> int:
        return sums[i + size][j + size] - sums[i][j + size] - sums[i + size][j] + sums[i][j]

    corners = product(range(len(sums) - side), range(len(sums[0]) - side))
    return sum(square(i, j, side) - square(i + 1, j + 1, side - 2) <= budget for i, j in corners)


def _spread_each_minute(shore: list[str], period: int) -> int:
    cells = {complex(i, j): cell for i, row in enumerate(shore) for j, cell in enumerate(row)}
    reached = {0j}
    for minute in range(len(cells) * period):
        if complex(len(shore) - 1, len(shore[0]) - 1) in reached:
            return minute
        near = {at + way for at in reached for way in (0, 1, -1, 1j, -1j)}
        reached = {at for at in near if cells.get(at) in (".", str((minute + 1) % period))}
    return -1


@Spec(
    "hard",
    "matrix breadth-first-search",
    [([".2."], 3), ([".11."], 2)],
    [(["."], 2), ([".01."], 4), ([".#...", ".#.#.", "...#."], 2), (["...", "##.", "...", ".##", "..."], 3)],
    lambda r, n: (_with_clear_corners(r.chart(n // 2 + 1, r.randint(2, 5), "....012#")), r.randint(3, 5)),
    lambda r: [(_with_clear_corners(r.chart(50, 50, "." * 22 + "0123456789#")), 10) for _ in range(2)],
    _spread_each_minute,
)
def tidal_crossing(shore: list[str], period: int) -> int:
    """A `shore` has cells of land (`.`), deep water (`#`) and stones. A stone is a digit d, and is above water only
    at the minutes t with t mod `period` = d. You are on the top left cell at minute 0. Each minute you stay, or step
    up, down, left or right within the grid, and must then be on land or on a stone that is above water at that new
    minute. Return the earliest minute at which you can be on the bottom right cell, or -1 if there is none.

    Constraints: 1 to 50 rows and columns; both of those corners are land; 2 <= period <= 10; each d < period.
    """
    height, width = len(shore), len(shore[0])
    seen, pending = set(), [(0, 0, 0)]
    for i, j, minute in pending:
        if (i, j) == (height - 1, width - 1):
            return minute
        phase = (minute + 1) % period
        for a, b in ((i, j), (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
            if 0 <= a < height and 0 <= b < width and shore[a][b] in (".", str(phase)) and (a, b, phase) not in seen:
                seen.add((a, b, phase))
                pending.append((a, b, minute + 1))
    return -1


def _sum_each_plot(apples: list[list[int]], pickers: int) -> int:
    plots = product(combinations(range(len(apples) + 1), 2), combinations(range(len(apples[0]) + 1), 2))
    return sum(sum(sum(row[c:d]) for row in apples[a:b]) % pickers == 1 for (a, b), (c, d) in plots)


@Spec(
    "hard",
    "matrix prefix-sum hash-table",
    [([[1, 2], [3, 4]], 3), ([[2, 4]], 2)],
    [([[1]], 2), ([[0]], 5), ([[1], [0], [0]], 100)],
    lambda r, n: (r.grid(r.randint(1, 4), n, 0, 9), r.randint(2, 6)),
    lambda r: [(r.grid(20, 1500, 0, 9), 7)],
    _sum_each_plot,
)
def count_harvest_plots(apples: list[list[int]], pickers: int) -> Long:
    """An orchard is a grid of `apples` per tree. A plot is a non-empty rectangle of its cells. Return the number of
    plots whose apples, shared equally among the `pickers`, leave exactly one apple over for the horse.

    Constraints: 1 to 20 rows; 1 to 1500 columns; 0 <= apples[i][j] <= 9; 2 <= pickers <= 100.
    """
    plots = 0
    for top in range(len(apples)):
        columns = [0] * len(apples[0])
        for row in apples[top:]:
            columns = [a + b for a, b in zip(columns, row, strict=True)]
            seen: Counter[int] = Counter()
            for total in accumulate(columns, initial=0):
                plots += seen[(total - 1) % pickers]
                seen[total % pickers] += 1
    return plots
