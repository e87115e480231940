import re

from tests.archives import qualikit


def test_an_installed_language_shows_versions_self_test_and_isolation():
    shown = qualikit("doctor", "--install", "--language", "py").stdout
    assert re.search(r"python +passed +python 3\.\d+.*ruff", shown)
    assert re.search(r"isolation +(bubblewrap|landlock)", shown)


def test_without_install_nothing_is_installed(tmp_path, monkeypatch):
    monkeypatch.setenv("QUALIKIT_HOME", str(tmp_path))
    shown = qualikit("doctor").stdout
    assert len(re.findall(r"^\w+ +not installed ", shown, re.MULTILINE)) >= 13
    assert "doctor --install" in shown
    assert not any(tmp_path.iterdir())


def test_a_failed_install_gives_its_cause(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("QUALIKIT_HOME", str(tmp_path / "file"))
    result = qualikit("doctor", "--install", "--language", "python", status=1)
    assert "FAILED" in result.stdout
    assert str(tmp_path / "file") in result.stderr


def test_clearing_the_cache_removes_toolchains(tmp_path, monkeypatch):
    monkeypatch.setenv("QUALIKIT_HOME", str(tmp_path))
    compiler = tmp_path / "toolchains/go-0123/go"
    compiler.parent.mkdir(parents=True)
    compiler.write_bytes(bytes(2_000_000))
    assert "Freed 2 MB" in qualikit("doctor", "--clear").stdout
    assert not compiler.exists()
