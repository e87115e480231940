"""Content hashes for keys and fingerprints."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import msgspec

_ENCODER = msgspec.json.Encoder(order="deterministic")


def digest(*parts: object) -> str:
    """32 hex digits over values that JSON can hold, dataclasses and enums included."""
    return hashlib.sha256(_ENCODER.encode(parts)).hexdigest()[:32]


def digest_files(paths: Iterable[Path]) -> str:
    """A hash of these files and folders that does not depend on where they lie."""
    entries = []
    for path in paths:
        files = sorted(path.rglob("*")) if path.is_dir() else [path]
        entries += [
            (file.relative_to(path.parent).as_posix(), hashlib.sha256(file.read_bytes()).hexdigest())
            for file in files
            if file.is_file() and "__pycache__" not in file.parts
        ]
    return digest(sorted(entries))
