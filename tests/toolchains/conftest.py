"""A Debian mirror on loopback, and an empty cache."""

import hashlib
import io
import lzma
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from qualikit.settings import Settings, ToolchainSettings
from qualikit.toolchains.cache import clear_cache
from qualikit.toolchains.lock import write_lock

PACKAGE = "/debian/pool/greeter_1.0_all.deb"


def deb(files, links):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:xz") as archive:
        for name, (content, mode) in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(content), mode
            archive.addfile(member, io.BytesIO(content))
        for name, target in links.items():
            member = tarfile.TarInfo(name)
            member.type, member.linkname = tarfile.SYMTYPE, target
            archive.addfile(member)
    members = {"debian-binary": b"2.0\n", "control.tar.xz": b"odd", "data.tar.xz": data.getvalue()}
    return b"!<arch>\n" + b"".join(
        f"{name:<48}{len(body):<10}`\n".encode() + body + b"\n" * (len(body) % 2) for name, body in members.items()
    )


class Mirror(ThreadingHTTPServer):
    """Serves one package. It answers only while `open` is set, and cuts the next `cut_short` answers in half."""

    package = PACKAGE

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests, self.cut_short = [], 0
        self.open, self.asked = threading.Event(), threading.Event()
        self.open.set()
        self.address = f"http://127.0.0.1:{self.server_port}/debian"
        self.settings = Settings(toolchains=ToolchainSettings(self.address))
        self.publish(
            {
                "./usr/bin/greet": (b"#!/bin/sh\necho hello\n", 0o700),
                "./usr/share/greeter/words": (b"hello", 0o600),
                "./usr/share/greeter/extras/large": (b"unwanted", 0o644),
            },
            {"./usr/bin/hello": "/usr/bin/greet"},
        )

    def publish(self, files, links):
        body = deb(files, links)
        index = (
            "Package: greeter-doc\nVersion: 9\n\nPackage: greeter\nVersion: 1.0\nFilename: pool/greeter_1.0_all.deb\n"
            f"Size: {len(body)}\nSHA256: {hashlib.sha256(body).hexdigest()}\n"
        )
        self.files = {
            PACKAGE: body,
            "/debian/dists/stable/main/binary-amd64/Packages.xz": lzma.compress(index.encode()),
        }

    def handle_error(self, request, client_address):
        """Some tests kill the client."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        mirror = self.server
        mirror.requests.append(self.path)
        mirror.asked.set()
        mirror.open.wait()
        if self.path not in mirror.files:
            self.send_error(404)
            return
        body = mirror.files[self.path]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if mirror.cut_short:
            mirror.cut_short -= 1
            body = body[: len(body) // 2]
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Mirror() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.open.set()
        server.shutdown()


@pytest.fixture
def empty_home(tmp_path, monkeypatch):
    folder = tmp_path / "caché with spaces"
    monkeypatch.setenv("QUALIKIT_HOME", str(folder))
    return folder


@pytest.fixture
def recipe(tmp_path):
    folder = tmp_path / "greeter"
    folder.mkdir()
    (folder / "toolchain.toml").write_text(
        'name = "greeter"\nsetup = [["cp", "usr/share/greeter/words", "{prefix}/copied"]]\n'
        '[debian]\nsuite = "stable"\npackages = ["greeter"]\nskip = ["*/extras/*"]\n'
    )
    return folder


@pytest.fixture
def greeter(recipe, mirror, empty_home):
    """A toolchain that is locked and not installed."""
    toolchain = write_lock(recipe, mirror.settings)
    clear_cache()
    mirror.requests.clear()
    mirror.asked.clear()
    return toolchain
