"""Renders the templates in prompts/. A missing variable is an error."""

import posixpath
import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pipeline.markdown import fenced, one_line
from pipeline.resources import DATA


def render(template: str, **values: object) -> str:
    text = _environment().get_template(f"{template}.md").render(values)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(DATA / "prompts"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(fenced=fenced, one_line=one_line, basename=posixpath.basename)
    environment.globals["verbatim"] = _verbatim
    return environment


@cache
def _verbatim(name: str) -> str:
    """A page of prompts/ that is not a template: Lean's braces would read as Jinja's."""
    return (DATA / "prompts" / f"{name}.md").read_text(encoding="utf-8")
