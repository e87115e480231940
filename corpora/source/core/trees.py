"""Binary trees."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

from ..nodes import TreeNode
from ..problem import Long, Spec


def _addresses(node: TreeNode | None, path: str = "") -> dict[str, int]:
    """Each value by its path from the root, such as `LR`, in preorder."""
    if node is None:
        return {}
    return {path: node.val} | _addresses(node.left, path + "L") | _addresses(node.right, path + "R")


def _overpaid_by_address(root: TreeNode | None) -> int:
    pay = _addresses(root)
    bosses = {path[:-1] for path in pay if path}
    return sum(pay[boss] > pay.get(boss + "L", 0) + pay.get(boss + "R", 0) for boss in bosses)


@Spec(
    "easy",
    "tree",
    [([9, 4, 3, 5],), ([5, 2, 3],)],
    [([],), ([7],), ([3, None, 2, None, 1],)],
    lambda r, n: (r.tree(n, 0, 6),),
    lambda r: [(r.tree(500, 0, 1000),)],
    _overpaid_by_address,
)
def count_overpaid(root: TreeNode | None) -> int:
    """A binary tree is a firm's chart, and each node's value is a salary. A manager is a node with at least one
    child. Return the number of managers who earn strictly more than their children together.

    Constraints: 0 to 500 nodes; 0 <= value <= 1000.
    """
    found, pending = 0, [root] if root else []
    for node in pending:
        children = [child for child in (node.left, node.right) if child]
        if children and node.val > sum(child.val for child in children):
            found += 1
        pending += children
    return found


def _spreads_by_address(root: TreeNode | None) -> list[int]:
    values = _addresses(root)
    depths = sorted(set(map(len, values)))
    return [max(values[a] - values[b] for a in values for b in values if len(a) == len(b) == d) for d in depths]


@Spec(
    "easy",
    "tree breadth-first-search",
    [([5, 1, 8, 2, None, 4, 9],), ([3, 6],)],
    [([],), ([-4],), ([0, -1000, 1000],)],
    lambda r, n: (r.tree(n + 2, -9, 9),),
    lambda r: [(r.tree(500, -1000, 1000),)],
    _spreads_by_address,
)
def level_spreads(root: TreeNode | None) -> list[int]:
    """The spread of one level of a binary tree is its largest value minus its smallest. Return the spread of each
    level, from the root's downward.

    Constraints: 0 to 500 nodes; -1000 <= value <= 1000.
    """
    spreads, level = [], [root] if root else []
    while level:
        spreads.append(max(node.val for node in level) - min(node.val for node in level))
        level = [child for node in level for child in (node.left, node.right) if child]
    return spreads


def _trim_by_address(root: TreeNode | None, levels: int) -> TreeNode | None:
    kept: dict[str, TreeNode] = {}
    for path, value in _addresses(root).items():
        kept.setdefault(path[: levels - 1], TreeNode()).val += value
    for path, node in kept.items():
        node.left, node.right = kept.get(path + "L"), kept.get(path + "R")
    return kept.get("")


@Spec(
    "medium",
    "tree depth-first-search",
    [([1, 2, 3, 4, 5], 2), ([1, None, 2], 1)],
    [([], 1), ([4], 100), ([1, 2, 3], 2)],
    lambda r, n: (r.tree(n + 3, -9, 9), r.randint(1, 4)),
    lambda r: [(r.tree(1000, -1000, 1000), 7)],
    _trim_by_address,
)
def trim_hedge(root: TreeNode | None, levels: int) -> TreeNode | None:
    """Trim a binary tree to its top `levels` levels; the root is on level 1. The value of each node that is cut off
    is added to its nearest ancestor that remains. Return the trimmed tree.

    Constraints: 0 to 1000 nodes, on at most 100 levels; -1000 <= value <= 1000; 1 <= levels <= 100.
    """

    def total(node: TreeNode | None) -> int:
        return node.val + total(node.left) + total(node.right) if node else 0

    def trim(node: TreeNode | None, level: int) -> TreeNode | None:
        if node is None:
            return None
        if level == levels:
            return TreeNode(total(node))
        return TreeNode(node.val, trim(node.left, level + 1), trim(node.right, level + 1))

    return trim(root, 1)


def _drips_by_address(root: TreeNode | None, litres: float) -> list[float]:
    thirst = _addresses(root)
    forks = Counter(path[:-1] for path in thirst if path)
    drips = []
    for leaf in (path for path in thirst if not forks[path]):
        water = litres
        for depth in range(len(leaf) + 1):
            water = (water - thirst[leaf[:depth]]) / (forks[leaf[:depth]] or 1)
        drips.append(max(water, 0.0))
    return drips


@Spec(
    "medium",
    "tree depth-first-search",
    [([2, 1, 5], 9.0), ([1, 1], 2.5)],
    [([], 3.0), ([4], 0.0), ([0, 0, 0], 1.0)],
    lambda r, n: (r.tree(n, 0, 4), r.randint(0, 120) / 4),
    lambda r: [(r.tree(300, 0, 3), 1000000.0)],
    _drips_by_address,
)
def leaf_drips(root: TreeNode | None, litres: float) -> list[float]:
    """`litres` of water are poured on the root of a binary tree. Each node soaks up as many litres as its value, or
    all it gets if that is less, and shares the rest equally among its children. What a leaf does not soak up drips
    off. Return the litres that drip from each leaf, from left to right.

    Constraints: 0 to 1000 nodes, on at most 100 levels; 0 <= value <= 100; 0 <= litres <= 10^6.
    """

    def pour(node: TreeNode, water: float) -> list[float]:
        rest = max(water - node.val, 0.0)
        children = [child for child in (node.left, node.right) if child]
        return [drip for child in children for drip in pour(child, rest / len(children))] if children else [rest]

    return pour(root, litres) if root else []


def _dig_every_set(root: TreeNode | None, quota: int) -> int:
    ore = _addresses(root)
    sets = (dug for size in range(quota + 1) for dug in combinations(ore, size))
    return max(sum(ore[path] for path in dug) for dug in sets if all(path[:-1] in dug for path in dug))


@Spec(
    "hard",
    "tree dynamic-programming",
    [([1, -2, 3, 9], 3), ([-5, 2, 2], 2)],
    [([], 4), ([6], 1), ([-1, -1, None, 5], 2)],
    lambda r, n: (r.tree(n, -5, 9), r.randint(1, n)),
    lambda r: [(r.tree(1000, -900, 1000), 100), (r.tree(300, -1000, 500), 60)],
    _dig_every_set,
)
def richest_dig(root: TreeNode | None, quota: int) -> int:
    """A mine is a binary tree of chambers. Digging one earns its value, which may be negative. A chamber other than
    the root can be dug only if its parent is dug. Return the most that can be earned by digging at most `quota`
    chambers. Digging none earns 0.

    Constraints: 0 to 1000 nodes, on at most 100 levels; -1000 <= value <= 1000; 1 <= quota <= 100.
    """

    def earnings(node: TreeNode | None) -> dict[int, int]:
        best = {0: 0}
        if node:
            right = earnings(node.right)
            for a, first in earnings(node.left).items():
                for b, second in right.items():
                    dug, total = a + b + 1, first + second + node.val
                    if dug <= quota:
                        best[dug] = max(total, best.get(dug, total))
        return best

    return max(earnings(root).values())


def _walk_every_trail(root: TreeNode | None, code: int) -> int:
    values = _addresses(root)
    found = 0
    for a, b in combinations_with_replacement(values, 2):
        above_a, above_b = ({path for path in values if end.startswith(path)} for end in (a, b))
        mixed = values[max(above_a & above_b, key=len)]
        for path in above_a ^ above_b:
            mixed ^= values[path]
        found += mixed == code
    return found


@Spec(
    "hard",
    "tree bit-manipulation",
    [([1, 2, 3], 3), ([1, 2, 3], 0)],
    [([], 0), ([7], 7), ([0, 0, 0, 0], 0)],
    lambda r, n: (r.tree(n + 2, 0, 3), r.randint(0, 3)),
    lambda r: [(r.tree(20000, 0, 7), 5)],
    _walk_every_trail,
)
def count_coded_trails(root: TreeNode | None, code: int) -> Long:
    """A trail in a binary tree is the path between two nodes, both included; a single node is a trail too. A trail
    and its reverse are the same. Return the number of trails whose values have a bitwise XOR of `code`.

    Constraints: 0 to 20000 nodes, on at most 100 levels; 0 <= value, code <= 7.
    """
    found = 0

    def downward(node: TreeNode) -> Counter[int]:
        nonlocal found
        trails = Counter([node.val])
        found += node.val == code
        for child in filter(None, (node.left, node.right)):
            below = downward(child)
            found += sum(ways * trails[mixed ^ code] for mixed, ways in below.items())
            for mixed, ways in below.items():
                trails[mixed ^ node.val] += ways
        return trails

    if root:
        downward(root)
    return found
