"""Pinned compilers, interpreters and libraries, installed on first use into the user's cache."""

from qualikit.toolchains.cache import cache_size_mb, clear_cache
from qualikit.toolchains.definition import Progress, Toolchain, load_toolchain
from qualikit.toolchains.installer import install

__all__ = ["Progress", "Toolchain", "cache_size_mb", "clear_cache", "install", "load_toolchain"]
