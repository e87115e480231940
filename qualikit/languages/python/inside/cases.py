"""Calling a function on each case."""

import json
import os
from collections import deque
from collections.abc import Callable
from typing import Any

_MOST_NODES = 2_000_000


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next


def install(scope: dict[str, Any], given: bytes) -> None:
    def run_cases(find: Callable[[], Callable[..., Any]], types: list[str], returns: str) -> None:
        with os.fdopen(4, "w", encoding="ascii", closefd=False) as report:
            for line in given.splitlines()[1:]:
                arguments: list[Any] = []
                for given_value, kind in zip(json.loads(line), types, strict=True):
                    named = kind == "tree" and isinstance(given_value, int)
                    arguments.append(_node(arguments[0], given_value) if named else _build(scope, given_value, kind))
                result = find()(*arguments)
                value = _flatten(arguments[0], types[0]) if returns == "void" else _flatten(result, returns)
                print(json.dumps(value, default=_foreign, skipkeys=True), file=report, flush=True)

    scope.update(TreeNode=TreeNode, ListNode=ListNode, __run_cases__=run_cases)


def _build(scope: dict[str, Any], value: Any, kind: str) -> Any:
    if kind == "linked_list":
        head = None
        for item in reversed(value):
            node = scope["ListNode"](item)
            node.next, head = head, node
        return head
    if kind == "tree":
        nodes = [None if item is None else scope["TreeNode"](item) for item in value]
        children = iter(nodes[1:])
        for node in nodes:
            if node is not None:
                node.left, node.right = next(children, None), next(children, None)
        return nodes[0] if nodes else None
    return [_build(scope, item, kind[5:-1]) for item in value] if _has_nodes(kind) else value


def _node(root: Any, value: int) -> Any:
    nodes = [root] if root else []
    for node in nodes:
        nodes += filter(None, (node.left, node.right))
    return next((node for node in nodes if node.val == value), None)


def _flatten(value: Any, kind: str) -> Any:
    if not _has_nodes(kind):
        return value
    if kind.startswith("list["):
        return [_flatten(item, kind[5:-1]) for item in value] if isinstance(value, list | tuple | deque) else value
    if value is not None and not hasattr(value, "val"):
        return {"not a node": repr(value)[:200]}
    items: list[Any] = []
    queue = deque([value])
    while queue and len(items) < _MOST_NODES:
        node = queue.popleft()
        items.append(None if node is None else node.val)
        if node is not None:
            queue += (node.left, node.right) if kind == "tree" else (node.next,)
    while items and items[-1] is None:
        items.pop()
    return items


def _has_nodes(kind: str) -> bool:
    return "tree" in kind or "linked_list" in kind


def _foreign(value: Any) -> Any:
    """Other collections count as lists, and array scalars as numbers."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else {"unexpected": type(value).__name__}
