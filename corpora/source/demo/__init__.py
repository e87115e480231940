"""The demo's samples: the solutions in `fixtures`, dressed as chat replies."""

import re
from collections.abc import Iterator
from pathlib import Path

_FIXTURES = Path(__file__).parent / "fixtures"
_SUFFIXES = {"python": "py", "javascript": "js", "php": "php", "ruby": "rb"}
_HEADING = re.compile(r"^(?:#|//) --- (\S+)\n", re.MULTILINE)
_PROSE = {
    "plain-and-steady": "Here is a straightforward solution.\n\n{block}\n",
    "thorough-but-tangled": "Let me handle each case explicitly.\n\n{block}\n\nI traced the examples through it.\n",
    "tidy-but-careless": "This needs only a few lines:\n\n{block}\n\nShort and easy to read.\n",
}


def samples() -> Iterator[dict[str, str]]:
    for arm in _PROSE:
        for language in _SUFFIXES:
            for task_id, reply in sorted(_replies(arm, language).items()):
                sample = {"model": arm, "task_id": task_id, "language": language, "response": reply}
                fence_is_open = reply.count("```") % 2
                yield sample | {"finish_reason": "length" if fence_is_open else "stop"}


def _replies(arm: str, language: str) -> dict[str, str]:
    """Each section of the arm's source file follows that file's preamble. A Markdown file is a whole reply."""
    folder = _FIXTURES / arm
    preamble, *parts = _HEADING.split((folder / f"solutions.{_SUFFIXES[language]}").read_text())
    replies = {
        task_id: _PROSE[arm].format(block=f"```{language}\n{preamble}{code.strip()}\n```")
        for task_id, code in zip(parts[::2], parts[1::2], strict=True)
    }
    return replies | {path.name.split(".")[0]: path.read_text().strip() for path in folder.glob(f"*.{language}.md")}
