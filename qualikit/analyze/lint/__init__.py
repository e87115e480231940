"""Each language's linters, run in the sandbox as their folders in `linters/` describe them."""

from qualikit.analyze.lint.linters import Linters

__all__ = ["Linters"]
