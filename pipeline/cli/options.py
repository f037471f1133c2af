"""Options that several commands share. This module must stay quick to import."""

from pathlib import Path
from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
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
