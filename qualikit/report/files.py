"""Replacing files so that a failure leaves the old ones as they were."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from qualikit.errors import InputError

File = tuple[str, Iterable[str]]


def json_text(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=2).decode() + "\n"


def replace_files(folder: Path, files: Iterable[File], optional: Iterable[str] = ()) -> None:
    """Write every file aside, and move them into place only when all are whole.

    An `optional` file that is not among them is left from an earlier report, and goes.
    """
    _make_folder(folder)
    with TemporaryDirectory(prefix=".writing-", dir=folder) as aside:
        names: list[str] = []
        for name, pieces in files:
            if (folder / name).is_dir():
                raise InputError(f"cannot write {folder / name}: a folder has that name. Move it, or write elsewhere.")
            _make_folder((folder / name).parent)
            with Path(aside, str(len(names))).open("w", encoding="utf-8", newline="") as stream:
                stream.writelines(pieces)
            names.append(name)
        for number, name in enumerate(names):
            Path(aside, str(number)).replace(folder / name)
    for name in set(optional) - set(names):
        (folder / name).unlink(missing_ok=True)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError) as error:
        raise InputError(f"cannot write into {folder}: a file is in the way. Move it, or write elsewhere.") from error
