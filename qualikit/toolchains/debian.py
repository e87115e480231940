"""Files from Debian packages, fetched and unpacked without root, apt or dpkg."""

from __future__ import annotations

import hashlib
import http.client
import lzma
import os
import re
import shutil
import tarfile
import tempfile
import urllib.error
import urllib.request
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import IO

from qualikit.errors import Unavailable
from qualikit.toolchains.definition import DebianPackage, DebianRecipe, Progress

_ALWAYS_SKIPPED = ("usr/share/man/*", "usr/share/lintian/*", "usr/share/locale/*")
_ATTEMPTS = 3
_TIMEOUT_SECONDS = 120
_CHUNK = 1 << 20
_AR_MAGIC = b"!<arch>\n"
_AR_HEADER = 60
_MIRROR_SETTING = "`debian_mirror` under [toolchains] in qualikit.toml"


def resolve(recipe: DebianRecipe, mirror: str) -> tuple[DebianPackage, ...]:
    with tempfile.TemporaryFile() as file:
        _fetch(mirror, f"dists/{recipe.suite}/main/binary-amd64/Packages.xz", file, lambda _: None)
        index = lzma.decompress(file.read()).decode()
    found = {}
    for stanza in index.split("\n\n"):
        if stanza.partition("\n")[0].removeprefix("Package: ") in recipe.packages:
            fields = dict(re.findall(r"^([\w-]+): (.*)$", stanza, re.MULTILINE))
            found[fields["Package"]] = DebianPackage(
                fields["Package"], fields["Version"], fields["Filename"], int(fields["Size"]), fields["SHA256"]
            )
    if missing := [name for name in recipe.packages if name not in found]:
        raise Unavailable(f"Debian {recipe.suite} has no package named {', '.join(missing)}")
    return tuple(found[name] for name in recipe.packages)


def install(
    packages: Sequence[DebianPackage], skip: Sequence[str], mirror: str, prefix: Path, label: str, progress: Progress
) -> None:
    total = sum(package.size for package in packages)
    before = 0

    def report(fetched: int) -> None:
        progress(label, before + fetched, total)

    for package in packages:
        # Beside the prefix, because the system's temporary folder may be too small for a compiler.
        with tempfile.TemporaryFile(dir=prefix) as file:
            _fetch(mirror, package.path, file, report)
            if hashlib.file_digest(file, "sha256").hexdigest() != package.sha256:
                raise Unavailable(
                    f"the mirror's {package.path} does not have the pinned SHA-256; set {_MIRROR_SETTING}"
                )
            _unpack(file, prefix, (*_ALWAYS_SKIPPED, *skip))
        before += package.size


def _fetch(mirror: str, path: str, file: IO[bytes], report: Callable[[int], None]) -> None:
    for attempt in range(1, _ATTEMPTS + 1):
        try:
            _download(f"{mirror.rstrip('/')}/{path}", file, report)
        except (OSError, ValueError, http.client.HTTPException) as error:
            if isinstance(error, urllib.error.HTTPError) and error.code == http.HTTPStatus.NOT_FOUND:
                raise Unavailable(
                    f"the Debian mirror has no {path}. A point release may have replaced it: upgrade qualikit, "
                    f"or set {_MIRROR_SETTING} to a dated snapshot of the archive"
                ) from error
            if attempt == _ATTEMPTS:
                raise Unavailable(
                    f"cannot fetch {path} from the Debian mirror: {error}. Check the network, or set {_MIRROR_SETTING}"
                ) from error
        else:
            return


def _download(url: str, file: IO[bytes], report: Callable[[int], None]) -> None:
    file.seek(0)
    file.truncate()
    with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
        while chunk := response.read(_CHUNK):
            file.write(chunk)
            report(file.tell())
        if file.tell() < int(response.headers.get("Content-Length", 0)):
            raise ConnectionError("the download was cut short")
    file.seek(0)


def _unpack(deb: IO[bytes], prefix: Path, skip: Sequence[str]) -> None:
    _seek_to_data(deb)
    with tarfile.open(fileobj=deb, mode="r|*", bufsize=1 << 16) as archive:
        for member in archive:
            path = PurePosixPath(member.name)
            if path.is_absolute() or ".." in path.parts:
                raise Unavailable(f"a Debian package holds the path {member.name}, which lies outside its folder")
            if not member.isdir() and not any(fnmatchcase(str(path), pattern) for pattern in skip):
                _place(archive, member, prefix, prefix / path)


def _seek_to_data(deb: IO[bytes]) -> None:
    """A .deb is an ar archive, whose member `data.tar.*` holds the files."""
    deb.seek(len(_AR_MAGIC))
    while len(header := deb.read(_AR_HEADER)) == _AR_HEADER:
        if header.startswith(b"data.tar"):
            return
        size = int(header[48:58])
        deb.seek(size + size % 2, os.SEEK_CUR)
    raise Unavailable("a Debian package holds no data.tar")


def _place(archive: tarfile.TarFile, member: tarfile.TarInfo, prefix: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.unlink(missing_ok=True)
    if member.issym():
        link = member.linkname
        target.symlink_to(os.path.relpath(prefix / link.lstrip("/"), target.parent) if link.startswith("/") else link)
    elif member.islnk():
        target.hardlink_to(prefix / member.linkname)
    elif content := archive.extractfile(member):
        with target.open("wb") as file:
            shutil.copyfileobj(content, file, _CHUNK)
        target.chmod(member.mode & 0o755)
