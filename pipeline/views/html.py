"""Renders the pages in templates/. Everything is escaped, and only the workbench has a script."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pipeline.markdown import without_controls
from pipeline.views.typeset import typeset


def render_page(template: str, **values: object) -> str:
    return without_controls(_environment().get_template(template).render(values))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("pipeline.views"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["typeset"] = typeset
    return environment


def framed(page: str) -> str:
    """A whole page as one element of another, such as a notebook."""
    frame = '<iframe sandbox srcdoc="{}" style="width: 100%; height: 48rem; border: 0"></iframe>'
    # Without a base, a link to a step would lead out of the frame's own page.
    return str(Markup(frame).format(page.replace("<head>", '<head><base href="about:srcdoc">', 1)))
