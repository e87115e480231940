"""Which Debian mirror to use."""

import re
from collections.abc import Iterator
from pathlib import Path

from qualikit.errors import Unavailable
from qualikit.settings import Settings

_ONE_LINE_ENTRY = re.compile(r"^[ \t]*deb[ \t]+(?:\[[^\]]*\][ \t]*)?(\S+)[ \t]+(\S+)", re.MULTILINE)
_DEBIAN_SUITE = re.compile(r"(old)*stable|testing|unstable|sid|bullseye|bookworm|trixie|forky|duke")


def debian_mirror(settings: Settings, apt: Path = Path("/etc/apt")) -> str:
    """The mirror in the settings, else the first one that the host's apt takes Debian itself from."""
    if settings.toolchains.debian_mirror:
        return settings.toolchains.debian_mirror
    for address, suite in _sources(apt):
        # Vendors' repositories borrow Debian's suite names, and some of them its path too.
        if _DEBIAN_SUITE.fullmatch(suite) and re.fullmatch(r"https?://[^/]+(/.*)?/debian/?", address):
            return address
    raise Unavailable(
        "some of its files come from Debian's archive, and this host's apt names no Debian mirror. "
        "Set `debian_mirror` under [toolchains] in qualikit.toml to the address of any mirror, up to its /debian"
    )


def _sources(apt: Path) -> Iterator[tuple[str, str]]:
    """Addresses with their suites, the system's own files before those that vendors add."""
    added = sorted((apt / "sources.list.d").glob("*"), key=lambda path: (path.stem != "debian", path.name))
    for path in (apt / "sources.list", *added):
        try:
            text = path.read_text("utf-8", errors="replace")
        except OSError:
            continue
        if path.suffix == ".list":
            yield from _ONE_LINE_ENTRY.findall(text)
        elif path.suffix == ".sources":
            yield from _deb822_sources(text)


def _deb822_sources(text: str) -> Iterator[tuple[str, str]]:
    unfolded = re.sub(r"\n[ \t]+(?=\S)", " ", re.sub(r"(?m)^#.*\n", "", text))
    for stanza in re.split(r"\n\s*\n", unfolded):
        fields = {name.lower(): value.split() for name, value in re.findall(r"(?m)^([\w-]+):(.*)$", stanza)}
        if "deb" in fields.get("types", ()) and fields.get("enabled") != ["no"]:
            yield from ((address, suite) for address in fields.get("uris", ()) for suite in fields.get("suites", ()))
