"""The `qualikit` command. Each subcommand is a module of this package with a click command named `command`."""

from qualikit.cli.group import main

__all__ = ["main"]
