import pytest

from qualikit.errors import Unavailable
from qualikit.settings import Settings, ToolchainSettings
from qualikit.toolchains.mirror import debian_mirror

WANTED = "http://mirror.example/debian"
DEB822 = f"""\
Types: deb
URIs: http://off.example/debian
Suites: trixie
Enabled: no

Types: deb
URIs: http://mirror.example/debian-security
Suites: trixie-security

Types: deb-src deb
# URIs: http://comment.example/debian
URIs:
 {WANTED}
Suites: trixie trixie-updates
"""
VENDOR = "deb [arch=amd64] https://vendor.example/linux/debian bookworm stable\n"


def apt_with(folder, files):
    (folder / "sources.list.d").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize(
    "files",
    [
        {"sources.list": f"# deb http://old.example/debian stable main\ndeb [signed-by=/k a=b] {WANTED} stable main"},
        {"sources.list.d/debian.sources": DEB822},
        {"sources.list.d/a-vendor.list": VENDOR, "sources.list.d/debian.sources": DEB822},
    ],
)
def test_the_mirror_comes_from_apt(tmp_path, files):
    assert debian_mirror(Settings(), apt_with(tmp_path, files)) == WANTED


def test_the_setting_comes_first(tmp_path):
    settings = Settings(toolchains=ToolchainSettings("http://own.example/d"))
    assert (
        debian_mirror(settings, apt_with(tmp_path, {"sources.list.d/debian.sources": DEB822})) == "http://own.example/d"
    )


@pytest.mark.parametrize(
    "files",
    [{}, {"sources.list": "deb http://u.example/ubuntu noble main"}, {"sources.list.d/x.sources.disabled": DEB822}],
)
def test_a_host_without_a_debian_mirror_is_told_the_setting(tmp_path, files):
    with pytest.raises(Unavailable, match="debian_mirror"):
        debian_mirror(Settings(), apt_with(tmp_path, files))
