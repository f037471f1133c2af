"""Renders the pages in templates/. Everything is escaped, and no page has or loads a script."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from pipeline.views.typeset import typeset


def render_page(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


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
