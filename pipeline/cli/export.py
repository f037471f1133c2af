"""`prove export`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import options
from pipeline.lean.defaults import DEFAULT_MEMORY_MB


def export(
    run: Annotated[Path, typer.Argument(metavar="RUN")],
    kind: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="FORMAT",
            help="lake, leandojo, latex, markdown, blueprint, mermaid or dot.",
        ),
    ] = "lake",
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A new folder. By default, ./RUN-FORMAT.")
    ] = None,
    timeout: options.Timeout = None,
    memory: options.Memory = DEFAULT_MEMORY_MB,
    project: options.Project = None,
    unsafe_no_sandbox: options.UnsafeNoSandbox = False,
    as_json: options.Json = False,
) -> None:
    """Write a run as a Lake project, training data, a write-up, a blueprint or a graph."""
    from pipeline.export import formats

    out = out or Path(f"{run.resolve().name}-{kind}")
    with options.open_checker(project, 1, timeout, memory, True, unsafe_no_sandbox) as checker:
        files = formats.export(run, out, kind, checker)
    if as_json:
        print(json.dumps({"format": kind, "out": str(out), "files": [str(f) for f in files]}))
    else:
        print(f"wrote {len(files)} files to {out}")
