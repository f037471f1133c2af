"""Options that several commands share. This module must stay quick to import."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.lean.defaults import DEFAULT_MEMORY_MB

if TYPE_CHECKING:
    from pipeline.lean.check.checker import Checker


def _assume_encoding(name: str | None) -> str | None:
    from pipeline.textfiles import assume_encoding

    if name:
        assume_encoding(name)
    return name


Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", callback=_assume_encoding, help="Of files that are not Unicode."),
]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Run = Annotated[Path, typer.Argument(metavar="RUN", help="The folder of a run.")]
Author = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Your name in the report (PROVE_AUTHOR, or your login)."),
]
Project = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Use this Lake project and its Lean, not the embedded ones."),
]
Jobs = Annotated[int, typer.Option(min=1, max=1024, help="How many Lean workers to run at once.")]
Timeout = Annotated[
    float | None, typer.Option(metavar="SECONDS", help="The time limit for each piece of Lean.")
]
Memory = Annotated[int, typer.Option(metavar="MB", min=1, help="The memory limit of each worker.")]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Neither read nor store verdicts.")]
UnsafeNoSandbox = Annotated[
    bool,
    typer.Option(
        "--unsafe-no-sandbox", help="Run code from files and models even where no sandbox works."
    ),
]


def is_run(path: Path) -> bool:
    from pipeline.runs.folder import JOURNAL

    return (path / JOURNAL).is_file()


def open_checker(
    project: Path | None,
    jobs: int = 1,
    timeout: float | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    cache: bool = True,
    unsafe_no_sandbox: bool = False,
) -> "Checker":
    from pipeline.lean.check.checker import Checker

    return Checker(project, jobs, timeout, memory_mb, cache, unsafe_no_sandbox=unsafe_no_sandbox)
