"""Where the bundled data and the user's cache are."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def bundled(name: Literal["rules", "linters", "corpora"]) -> Path:
    """A data folder: inside the package when installed from a wheel, beside it in a checkout."""
    packaged = _PACKAGE / "bundled" / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name


def home() -> Path:
    """The folder that holds toolchains and what is built from them."""
    return Path(os.environ.get("QUALIKIT_HOME") or platformdirs.user_cache_dir("qualikit")).expanduser().resolve()
