"""From a reply to code, and from code to a program whose every line has an author."""

from qualikit.assemble.extract import extract_solution
from qualikit.assemble.program import assemble, standalone
from qualikit.assemble.prompts import starter_code

__all__ = ["assemble", "extract_solution", "standalone", "starter_code"]
