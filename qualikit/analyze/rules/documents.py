"""YAML documents that remember where they stand, so that an error can name its line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from qualikit.errors import InputError

SUFFIXES = (".yml", ".yaml")

T = TypeVar("T")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True, slots=True)
class Document:
    path: Path
    node: yaml.Node
    data: dict[str, Any]

    def where(self, *keys: str | int) -> str:
        """`file:line` of a value, or of the nearest thing around it that exists."""
        node, mark = self.node, self.node.start_mark
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                found = [pair for pair in node.value if pair[0].value == key]
            else:
                items = node.value if isinstance(node, yaml.SequenceNode) else []
                found = [(item, item) for index, item in enumerate(items) if index == key]
            if not found:
                break
            mark, node = found[0][0].start_mark, found[0][1]
        return f"{self.path}:{mark.line + 1}"

    def read(self, shape: type[T]) -> T:
        try:
            return msgspec.convert(self.data, shape)
        except msgspec.ValidationError as error:
            cause, _, place = str(error).partition(" - at `$")
            keys = [int(key) if key.isdigit() else key for key in re.findall(r"\w+", place)]
            keys += re.findall(r"unknown field `(.*)`", cause)
            raise InputError(f"{self.where(*keys)}: {error}") from error


def read_documents(path: Path) -> Iterator[Document]:
    try:
        loader = _LOADER(path.read_text("utf-8-sig"))
        while loader.check_node() and (node := loader.get_node()):
            data = loader.construct_document(node)
            if isinstance(data, dict):
                yield Document(path, node, data)
            elif data is not None:
                raise InputError(f"{path}:{node.start_mark.line + 1}: expected `key: value` lines, such as `id: ...`")
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        opened = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise InputError(f"{path}:{mark.line + 1 if mark else 1}: not valid YAML: {error.problem}{opened}") from error
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise InputError(f"{path}:1: cannot be read as UTF-8 YAML: {error}") from error


def documents_under(folder: Path) -> Iterator[Document]:
    """The documents of a folder at any depth, less hidden files and ast-grep's snapshots."""
    for path in sorted(folder.rglob("*")):
        skipped = any(part.startswith(".") or part == "__snapshots__" for part in path.relative_to(folder).parts)
        if path.suffix in SUFFIXES and path.is_file() and not skipped:
            yield from read_documents(path)
