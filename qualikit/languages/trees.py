"""Syntax trees. Offsets in a node's range count characters."""

from functools import lru_cache

from ast_grep_py import SgNode, SgRoot

from qualikit.languages.registry import get_language


@lru_cache(maxsize=16)
def parse(language: str, text: str) -> SgNode:
    """The root of a text's tree. The last few are kept, so that the stages of one sample parse it once."""
    return SgRoot(text, get_language(language).grammar).root()


def faults(root: SgNode) -> list[SgNode]:
    """Where the parser gave up, or invented a token: truncated code often has only the latter."""
    found = root.find_all(any=[{"kind": "ERROR"}, {"regex": "^$"}])
    return [node for node in found if node.kind() == "ERROR" or _is_invented(node)]


def error_count(root: SgNode) -> int:
    return len(faults(root))


def is_clean(language: str, text: str) -> bool:
    return not faults(parse(language, text))


def extent(node: SgNode) -> tuple[int, int]:
    """A node's start and end in the text."""
    place = node.range()
    return place.start.index, place.end.index


def _is_invented(node: SgNode) -> bool:
    # Some grammars give an empty file, string or heredoc a node of no width.
    return node.parent() is not None and not node.kind().endswith(("content", "body"))
