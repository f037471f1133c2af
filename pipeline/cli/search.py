"""`prove search`."""

import json
from typing import Annotated

import typer

from pipeline.cli import options
from pipeline.lean.defaults import DEFAULT_MEMORY_MB


def search(
    query: Annotated[
        list[str],
        typer.Argument(
            metavar="QUERY", help="Words, a name, a pattern with _ and ?x, or a goal after ⊢."
        ),
    ],
    count: Annotated[int, typer.Option(min=1, max=200, help="How many to show.")] = 10,
    imports: Annotated[
        list[str] | None,
        typer.Option("--import", metavar="MODULE", help="Search this module, not the project's."),
    ] = None,
    memory: options.Memory = DEFAULT_MEMORY_MB,
    project: options.Project = None,
    as_json: options.Json = False,
) -> None:
    """Find lemmas in the library, or in your own project."""
    from pipeline.lean import search as lemmas
    from pipeline.markdown import without_controls

    with options.open_checker(project, 1, None, memory, True, False) as checker:
        found = lemmas.search(checker, " ".join(query), count, lemmas.whole(checker, imports))
    if as_json:
        print(json.dumps({"results": [each.model_dump() for each in found]}, indent=2))
    else:
        listing = without_controls("\n".join(map(str, found)))
        print(listing or "Nothing fits. Try fewer words, or more `_`.")
    raise typer.Exit(0 if found else 1)
