"""The harness lines that JavaScript and TypeScript share."""

import json
import re

from qualikit.languages.entries import start_of_tests
from qualikit.languages.outline import add_imports, find_entry, outline
from qualikit.languages.scripted_tests import uncalled_tests
from qualikit.model import Origin, Signature, Source

_CASE = re.compile(r"""^\s*(describe|it|test)\s*\(\s*["'`]""", re.MULTILINE)
_FRAMEWORK_GLOBALS = {
    **{name: f'require("node:test").{name}' for name in ("describe", "it", "test", "beforeEach", "afterEach")},
    **{name + suffix: f'require("node:test").{name}' for name in ("before", "after") for suffix in ("", "All")},
    "expect": 'require("expect").expect',
}


def with_tests_called(language: str, source: Source) -> Source:
    """Call the tests that are only defined, and supply the globals of Jest and Mocha to tests that count on them."""
    calls = "".join(f"\n;{name}();" for name in uncalled_tests(language, source))
    return add_imports(language, source, _framework_globals(language, source)) + Source.of(calls, Origin.HARNESS)


def with_cases_called(language: str, source: Source, signature: Signature, cast: str = "") -> Source:
    entry = find_entry(language, source.text, signature)
    target = entry.function.name if entry else signature.name
    if entry and entry.owner:
        is_static = any(child.kind() == "static" for child in entry.function.node.children())
        target = f"{entry.owner.name}.{target}" if is_static else f"new {entry.owner.name}().{target}"
    types = json.dumps([param.type for param in signature.params])
    call = f"(values) => ({target}{cast})(...values)"
    line = f'\n;__runCases__({call}, {types}, "{signature.returns}", {{ TreeNode, ListNode }});\n'
    return source + Source.of(line, Origin.HARNESS)


def _framework_globals(language: str, source: Source) -> str:
    tests = source.text[start_of_tests(source) :]
    if not _CASE.search(tests):
        return ""
    items = outline(language, source.text)
    bound = {item.name for item in items}
    for names in re.findall(r"\b(?:import|const|let|var)\b([\w\s,{}*:]*?)(?:\bfrom\b|=)", source.text):
        bound.update(re.findall(r"\w+", names))
    used = (name for name in _FRAMEWORK_GLOBALS if name not in bound and re.search(rf"(?<![\w.]){name}\s*\(", tests))
    return "\n".join(f"const {name} = {_FRAMEWORK_GLOBALS[name]};" for name in used)
