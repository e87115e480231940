"""The manual's links and commands, against the tree and the real command line."""

import re
import shlex
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click
import pytest
from markdown_it import MarkdownIt

from qualikit.cli.group import group
from tests.archives import qualikit, table

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "corpora/README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMMAND = re.compile(r"^\s*(?:\$ )?(?:\S*/|python3? -m )?qualikit (.*)", re.MULTILINE)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture
def any_path(monkeypatch):
    """The manual's paths are examples."""
    monkeypatch.setattr(click.Path, "convert", lambda _, value, *__: Path(value))


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    titles = (tokens(page)[at + 1].content for at, token in enumerate(tokens(page)) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    inline = (child for token in tokens(page) for child in token.children or ())
    links = (urlsplit(link) for child in inline if (link := child.attrGet("href") or child.attrGet("src")))
    return [link.geturl() for link in links if not link.scheme and not resolves(page, link)]


def resolves(page, link):
    target = page.parent / unquote(link.path) if link.path else page
    return target.exists() and (not link.fragment or unquote(link.fragment) in anchors(target))


def commands(page):
    blocks = (token.content.replace("\\\n", " ") for token in tokens(page) if token.type in ("fence", "code_block"))
    return [line for block in blocks for line in COMMAND.findall(block)]


def refused_commands(page):
    return [f"{line}: {error}" for line in commands(page) if (error := usage_error(line))]


def usage_error(line):
    """A synopsis is parsed with its optional parts, and with 1 for an option's placeholder such as N."""
    line = re.sub(r"\[(--[\w-]+)( [A-Z]+)?\]", lambda option: option[1] + (" 1" if option[2] else ""), line)
    command, words = group, shlex.split(line, comments=True)
    try:
        while isinstance(command, click.Group) and words and not words[0].startswith("-"):
            _, command, words = command.resolve_command(click.Context(command), words)
        command.make_context("qualikit", words)
    except click.UsageError as error:
        return error.format_message()
    except click.exceptions.Exit:  # --help and --version
        pass
    return None


@each_page
def test_links_resolve(page):
    assert broken_links(page) == []


@each_page
def test_commands_parse(page, any_path):
    assert refused_commands(page) == []


def test_the_readme_s_smallest_archive_scores(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("archive").mkdir()
    for name, record in re.findall(r"^(\w+\.jsonl) +(\{.*)", PAGES[0].read_text("utf-8"), re.MULTILINE):
        Path("archive", name).write_text(record)
    dry_run, score, show = (shlex.split(line, comments=True) for line in commands(PAGES[0])[:3])
    assert "1 sample of 1 problem" in qualikit(*dry_run).output
    qualikit(*score)
    (row,) = table("reports/archive")
    assert (row["verdict"], row["quality_signals"]) == ("accepted", "structure+rules+lint")
    assert "return a + b" in qualikit(*show[:-1], row["sample_id"][: len(show[-1])]).output


def test_the_commands_on_the_demo_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("corpora").symlink_to(ROOT / "corpora")
    for line in (line for page in PAGES for line in commands(page) if re.search("(corpora|reports)/demo", line)):
        qualikit(*shlex.split(line, comments=True))
    written = ("reports/demo/report.html", "public/report.html", "paper/methods.md", "findings.sarif")
    assert all(Path(name).stat().st_size for name in written)


def test_faults_in_a_page_are_found(tmp_path, any_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `go-vet` gate\n\n[a](#the-go-vet-gate) [b](page.md#gone) ![c](gone.png)\n\n"
        "```sh\nqualikit rules list  # fine\nqualikit rules lost\n.venv/bin/qualikit doctor \\\n  --gone\n```\n"
    )
    assert broken_links(page) == ["page.md#gone", "gone.png"]
    assert [fault.split()[:2] for fault in refused_commands(page)] == [["rules", "lost:"], ["doctor", "--gone:"]]
