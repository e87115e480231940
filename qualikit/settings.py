"""Lasting settings, from `qualikit.toml` in the working folder."""

from __future__ import annotations

import tomllib
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from qualikit.errors import InputError
from qualikit.model import Category, Limits

FILE_NAME = "qualikit.toml"

Isolation = Literal["auto", "bubblewrap", "landlock", "none"]
Count = Annotated[int, msgspec.Meta(gt=0)]
Seconds = Annotated[float, msgspec.Meta(gt=0)]


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the file. A misspelt key is an error, not a silent default."""


class LimitSettings(Section, frozen=True):
    cpu_seconds: Seconds = 10.0
    memory_mib: Count = 1024
    output_mib: Count = 16
    processes: Count = 128
    build_cpu_seconds: Seconds = 60.0

    def for_run(self) -> Limits:
        return Limits(self.cpu_seconds, self.memory_mib, self.output_mib, self.processes)


class ExecuteSettings(Section, frozen=True):
    isolation: Isolation = "auto"
    warm: bool = True
    fixes: bool = True
    stop_at_first_failure: bool = False


class GateSettings(Section, frozen=True):
    """Absent values leave the gate's own defaults."""

    flags: tuple[str, ...] | None = None
    scope: Literal["solution", "program"] | None = None


class RuleSettings(Section, frozen=True):
    packs: tuple[str, ...] = ()
    scored_packs: tuple[str, ...] = ()
    disable: tuple[str, ...] = ()
    categories: dict[str, Category] = {}


class LinterSettings(Section, frozen=True):
    add: tuple[str, ...] = ()
    disable: tuple[str, ...] = ()


class ToolchainSettings(Section, frozen=True):
    debian_mirror: str | None = None


class Settings(Section, frozen=True):
    limits: LimitSettings = LimitSettings()
    execute: ExecuteSettings = ExecuteSettings()
    gates: dict[str, GateSettings] = {}
    rules: RuleSettings = RuleSettings()
    linters: LinterSettings = LinterSettings()
    toolchains: ToolchainSettings = ToolchainSettings()


def load_settings(folder: Path | None = None) -> Settings:
    """The settings of a folder, by default the working one; the defaults where it has no file."""
    path = (folder or Path.cwd()) / FILE_NAME
    if not path.is_file():
        return Settings()
    try:
        return msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), Settings)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"{path}: {error}") from error
