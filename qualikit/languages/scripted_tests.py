"""Tests that are written as top-level statements and functions."""

import re

from qualikit.languages.entries import start_of_tests
from qualikit.languages.outline import Role, outline
from qualikit.model import Source


def uncalled_tests(language: str, source: Source) -> list[str]:
    """Functions of the tests that are named like tests, take no arguments, and are mentioned nowhere else."""
    start = start_of_tests(source)
    tests = source.text[start:]
    named = re.findall(r"\b(?:test\w*|main\b)", tests)
    once = {name for name in named if named.count(name) == 1}
    if not once:
        return []
    found = []
    for item in outline(language, source.text):
        if item.role is Role.FUNCTION and item.start >= start and item.name in once:
            function = item.node.field("value") or item.node
            parameters = function.field("parameters") or function.field("parameter")
            if parameters is None or not parameters.text().strip("() \n"):
                found.append(item.name)
    return found
