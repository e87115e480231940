"""Trees and linked lists, to and from their form in a case."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def to_tree(values: list[int | None]) -> TreeNode | None:
    nodes = [None if value is None else TreeNode(value) for value in values]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def from_tree(root: TreeNode | None) -> list[int | None]:
    nodes = [root]
    for node in nodes:
        if node:
            nodes.extend((node.left, node.right))
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [node.val if node else None for node in nodes]


def to_linked_list(values: list[int]) -> ListNode | None:
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def from_linked_list(head: ListNode | None) -> list[int]:
    values = []
    while head:
        values.append(head.val)
        head = head.next
    return values
