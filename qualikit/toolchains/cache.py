"""The size of the cache, and emptying it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock

from qualikit.toolchains.definition import DONE_MARKER, artefacts_folder, packages_folder, toolchains_folder


def prefix_lock(prefix: Path) -> FileLock:
    """Held while a prefix is written or removed. The system releases it when its holder dies."""
    return FileLock(prefix.with_name(f"{prefix.name}.lock"))


def entries_below(folder: Path) -> Iterator[Path]:
    """Every file, link and folder; links are not followed."""
    for parent, folders, files in os.walk(folder):
        yield from (Path(parent, name) for name in (*folders, *files))


def size_mb(*folders: Path) -> int:
    """A file with several hard links counts once."""
    sizes = {}
    for folder in folders:
        for path in entries_below(folder):
            status = path.lstat()
            sizes[status.st_dev, status.st_ino] = status.st_size
    return round(sum(sizes.values()) / 1e6)


def cache_size_mb() -> int:
    return size_mb(toolchains_folder(), packages_folder(), artefacts_folder())


def remove_prefix(prefix: Path) -> None:
    # The marker goes first, so that a removal that is interrupted leaves nothing that looks installed.
    (prefix / DONE_MARKER).unlink(missing_ok=True)
    if prefix.exists():
        shutil.rmtree(prefix)


def clear_cache() -> None:
    """Remove every toolchain, cached package and artefact, waiting for installs that are under way."""
    with ExitStack() as held:
        for prefix in sorted(path for path in toolchains_folder().glob("*") if path.is_dir()):
            held.enter_context(prefix_lock(prefix))
            remove_prefix(prefix)
        for folder in (packages_folder(), artefacts_folder()):
            shutil.rmtree(folder, ignore_errors=True)
