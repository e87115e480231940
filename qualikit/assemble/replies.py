"""The stretches of a chat reply that may be code."""

import re
from dataclasses import dataclass
from itertools import groupby

from markdown_it import MarkdownIt

from qualikit.languages.registry import get_language
from qualikit.languages.trees import is_clean

# With lists and indented code switched off, a fence counts at any indentation and ends only at a fence.
_MARKDOWN = MarkdownIt("zero").enable("fence")
_TAGS = "think|thinking|thought|reasoning|reflection|scratchpad|seed:think"
_THINKING_START = re.compile(
    rf"(?:^|\n)\s*(?:<(?:{_TAGS})>|\[THINK\]|<\|begin_of_thought\|>|◁think▷|<\|channel\|>analysis)", re.IGNORECASE
)
_THINKING_END = re.compile(
    rf"</(?:{_TAGS})>|\[/THINK\]|<\|end_of_thought\|>|◁/think▷|<\|channel\|>final<\|message\|>", re.IGNORECASE
)
_END_OF_TEXT = re.compile(
    r"(?:\s*(?:<\|(?:endoftext|end_of_text|im_end|eot_id|end|EOT|return|file_separator|end_of_solution)\|>"
    r"|</s>|<eos>|<EOT>|<end_of_turn>|<file_sep>|<\uff5cend▁of▁sentence\uff5c>))+\s*\Z"
)
FENCE = re.compile(r"^[ \t]*(?:```|~~~)[^`\n]*$", re.MULTILINE)
_GLUED_OPENING = re.compile(r"^((?![ \t]*```).*[^`\s])[ \t]*(```[\w+#]*)[ \t]*$", re.MULTILINE)
_ONE_LINE = re.compile(r"^[ \t]*```(?:([a-z+#]{1,12}) )?([^`\n]+)```[ \t]*$", re.MULTILINE)
_CODE_TAGS = re.compile(r"^[ \t]*(?:(?:<pre>)?<code[^>\n]*>|\[(?:PYTHON|CODE)\])(.*?)(?:</code>|\[/\w+\])", re.S | re.M)
_PROSE = re.compile(
    r" {0,3}(?:#{2,6} .*|(?:[-*>] |\d+\. )?[*_`\"]*(?:[A-Z][a-z'\u2019]*|[^\x00-\x7f]+)"
    r"(?:[*_]*[.!:\uff1a\u3002][*_]*|[*_,.!:]*(?: [^\s=]+){2}(?: .*)?(?<![;{(,\\])| \w+[.!:][*_]*))\s*"
)
_MERGE_REACH = 8


@dataclass(frozen=True, slots=True)
class Block:
    """`tag` is the fence's first word. A block that is not `closed` runs to the end of the reply."""

    text: str
    tag: str = ""
    fenced: bool = True
    closed: bool = True


def without_end_token(text: str) -> str:
    found = _END_OF_TEXT.search(text, max(len(text) - 400, 0))
    return text[: found.start()] if found else text


def has_thinking(text: str) -> bool:
    return bool(_THINKING_START.match(text) or _ends(text))


def answer_of(reply: str) -> tuple[str, bool]:
    """The reply without its thinking sections, and whether it ends inside one.

    An end without a start closes a section that the chat template opened.
    """
    kept, at = [], 0
    for end in _ends(reply):
        start = _THINKING_START.search(reply, at, end.start())
        kept.append(reply[at : start.start()] if start else "")
        at = end.end()
    unfinished = _THINKING_START.search(reply[at:])
    kept.append(reply[at:][: unfinished.start()] if unfinished else reply[at:])
    return "\n".join(part for part in kept if part.strip()), unfinished is not None


def is_prose(line: str) -> bool:
    return _PROSE.fullmatch(line[:2000]) is not None


def split_fences(answer: str) -> tuple[list[Block], list[str]]:
    """The fenced blocks, and the stretches of text around them."""
    text = _ONE_LINE.sub(lambda found: f"```{found[1] or ''}\n{found[2]}\n```", answer)
    text = _GLUED_OPENING.sub(_unglue, text)
    if not FENCE.search(text):
        text = _CODE_TAGS.sub(lambda found: f"```\n{found[1]}\n```", text)
    if _starts_inside_fence(text):
        text = f"```\n{text}"
    lines = text.split("\n")
    blocks, around, at = [], [], 0
    for token in _MARKDOWN.parse(text):
        if token.type == "fence" and token.map:
            start, end = token.map
            around.append("\n".join(lines[at:start]))
            closed = end > start + 1 and lines[end - 1].strip().startswith(token.markup)
            tag = re.match(r"[\w+#]*", token.info.strip().lstrip("{."))
            blocks.append(Block(token.content, tag[0] if tag else "", closed=closed))
            at = end
    around.append("\n".join(lines[at:]))
    return [block for block in blocks if block.text.strip()], [part for part in around if part.strip()]


def unfenced_blocks(language: str, text: str) -> list[Block]:
    """The code between lines of prose. A sentence inside a comment or a string does not split it."""
    # Another tool's removal of a fence often leaves its tag, or the end of it.
    tag, _, rest = text.lstrip("\n").partition("\n")
    about = get_language(language)
    if tag.strip() and any(
        name.lower().endswith(tag.strip().lower()) for name in (about.id, about.name, *about.aliases)
    ):
        text = rest
    runs = [(prose, "\n".join(lines)) for prose, lines in groupby(text.split("\n"), is_prose)]
    blocks, first = [], 0
    while first < len(runs):
        last = first
        if not runs[first][0] and runs[first][1].strip():
            ends = range(first, min(first + 2 * _MERGE_REACH, len(runs)), 2)
            joined = {end: "\n".join(run for _, run in runs[first : end + 1]) for end in ends}
            last = next((end for end in ends if is_clean(language, joined[end])), first)
            blocks.append(Block(joined[last].strip("\n") + "\n", fenced=False))
        first = last + 1
    return blocks


def _ends(text: str) -> list[re.Match[str]]:
    """Ends of thinking sections, less those that code quotes."""
    return [found for found in _THINKING_END.finditer(text) if text[found.end() : found.end() + 1] not in ('"', "'")]


def _unglue(found: re.Match[str]) -> str:
    in_comment = found[1].strip() in ("//", "///", "//!", "#", "*")
    return found[0] if in_comment or "```" in found[1] else f"{found[1]}\n{found[2]}"


def _starts_inside_fence(text: str) -> bool:
    """As when the opening fence was part of the prompt."""
    fences = list(FENCE.finditer(text))
    if len(fences) % 2 == 0 or fences[0][0].strip(" \t`~"):
        return False
    before = [line for line in text[: fences[0].start()].split("\n") if line.strip()]
    return bool(before) and not is_prose(before[0]) and not before[-1].rstrip().endswith(":")
