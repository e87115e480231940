"""The report's templates. Each escapes every value for its own kind of file."""

from functools import cache
from pathlib import Path

import jinja2

from qualikit.printable import count, plain
from qualikit.report import text

_ESCAPES = {".md": text.markdown, ".tex": text.latex}


@cache
def _environment(suffix: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=suffix == ".html",
        finalize=_ESCAPES.get(suffix),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(counted=count, plain=plain)
    return environment


def render(name: str, /, **values: object) -> str:
    return _environment(Path(name).suffix).get_template(name).render(values)
