"""Singly linked lists."""

from ..nodes import ListNode
from ..problem import Spec


@Spec(
    "easy",
    "linked-list",
    [([5, 3, 4, 4, 1],), ([1, 2],)],
    [([],), ([8],), ([4, 3, 2, 1],)],
    lambda r, n: (r.ints(n, -3, 3),),
    lambda r: [(r.ints(500, -1000, 1000),)],
    lambda values: [x for i, x in enumerate(values) if i == 0 or x >= values[i - 1]],
)
def drop_dips(head: ListNode | None) -> ListNode | None:
    """A node of a linked list is a dip if its value is strictly less than that of the node just before it in the
    original list. Remove all dips and return the list.

    Constraints: 0 to 500 nodes; -1000 <= value <= 1000.
    """
    kept = node = head
    while kept and node and node.next:
        previous, node = node, node.next
        if node.val >= previous.val:
            kept.next = node
            kept = node
    if kept:
        kept.next = None
    return head


def _reverse_by_slices(values: list[int]) -> list[int]:
    starts = [i for i in range(len(values)) if i == 0 or values[i] <= values[i - 1]]
    return [x for start, stop in zip(starts, [*starts[1:], None], strict=False) for x in values[start:stop][::-1]]


@Spec(
    "medium",
    "linked-list",
    [([1, 4, 6, 2, 3],), ([2, 2, 5],)],
    [([],), ([1],), ([3, 2, 1],), ([1, 2, 3, 4],)],
    lambda r, n: (r.ints(n, -3, 4),),
    lambda r: [(r.ints(1000, -1000, 1000),)],
    _reverse_by_slices,
)
def reverse_climbs(head: ListNode | None) -> ListNode | None:
    """Split a linked list into climbs: runs of strictly increasing values, each as long as possible. Reverse every
    climb, keep the climbs in their order, and return the list.

    Constraints: 0 to 1000 nodes; -1000 <= value <= 1000.
    """
    before = tail = ListNode()
    anchor = before
    while head:
        node, head = head, head.next
        if before.next is None or node.val <= before.next.val:
            before, tail = tail, node
        node.next, before.next = before.next, node
    return anchor.next


def _fuse_leftmost(values: list[int]) -> list[int]:
    for i in range(len(values) - 1):
        if values[i] == values[i + 1]:
            return _fuse_leftmost([*values[:i], values[i] + 1, *values[i + 2 :]])
    return values


@Spec(
    "medium",
    "linked-list stack",
    [([3, 2, 2, 1],), ([1, 1, 1],)],
    [([],), ([5],), ([4, 3, 2, 1, 1],), ([1, 1, 2, 2],)],
    lambda r, n: (r.ints(n + 2, 1, 3),),
    lambda r: [(r.ints(1000, 1, 3),), ([100] * 1000,)],
    _fuse_leftmost,
)
def fuse_droplets(head: ListNode | None) -> ListNode | None:
    """A linked list holds the grades of droplets on a wire. While two neighbours have the same grade, the leftmost
    such pair is replaced by one droplet whose grade is higher by 1. Return the list that remains.

    Constraints: 0 to 1000 nodes; 1 <= value <= 100.
    """
    settled: list[int] = []
    while head:
        grade, head = head.val, head.next
        while settled and settled[-1] == grade:
            grade = settled.pop() + 1
        settled.append(grade)
    for grade in reversed(settled):
        head = ListNode(grade, head)
    return head
