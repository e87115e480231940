"""Packs of ast-grep rules, and what they find."""

from qualikit.analyze.rules.packs import Pack
from qualikit.analyze.rules.rule import Rule
from qualikit.analyze.rules.selection import Rules

__all__ = ["Pack", "Rule", "Rules"]
