"""`prove setup`."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import options


def setup(
    mathlib: Annotated[
        bool,
        typer.Option(
            "--mathlib", help="Make a project with Mathlib, in --project or in ./with-mathlib."
        ),
    ] = False,
    everything: Annotated[
        bool,
        typer.Option("--all", help="Also build every pack of the library, and the frozen prelude."),
    ] = False,
    project: options.Project = None,
    as_json: options.Json = False,
) -> None:
    """Install Lean and build the checker now, not on first use."""
    from pipeline.cli.doctor import print_diagnosis
    from pipeline.lean.diagnosis import diagnose
    from pipeline.lean.install.bubblewrap import install_bubblewrap
    from pipeline.lean.install.mathlib import make_mathlib_project
    from pipeline.lean.install.toolchain import default_version, official_toolchain

    if mathlib:
        project = project or Path("with-mathlib")
        make_mathlib_project(project, official_toolchain(default_version()))
    install_bubblewrap()
    with options.open_checker(project) as checker:
        environment = checker.environment
    environment.mend()
    if everything:
        environment.build_everything()
    raise typer.Exit(print_diagnosis(diagnose(project), as_json))
