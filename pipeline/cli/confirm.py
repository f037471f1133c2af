"""--confirm on a terminal: the person approves or corrects the root, and the run goes on."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.prompt import Prompt

from pipeline.cli.run_options import RunFlags
from pipeline.cli.summary import proposal
from pipeline.errors import InputError
from pipeline.lean.defaults import DEFAULT_MEMORY_MB
from pipeline.markdown import without_controls
from pipeline.solve import acts
from pipeline.solve.arguments import checker_for
from pipeline.solve.session import Outcome
from pipeline.textfiles import read_text

_CHOICES = ["approve", "edit", "stop"]


def confirmed(outcome: Outcome, flags: RunFlags) -> bool:
    """Whether a person at this terminal has just seen to the root."""
    proposed = outcome.result.awaiting_approval
    if proposed is None or flags.json or not (sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    console = Console(stderr=True, highlight=False)
    console.print(*proposal(outcome), sep="\n")
    text = proposed.statement or ""
    while (choice := Prompt.ask("Next", console=console, choices=_CHOICES)) == "edit":
        text = _edited(text)
        with checker_for(
            outcome.folder, flags.project, flags.memory_mb or DEFAULT_MEMORY_MB
        ) as checker:
            try:
                acts.edit_statement(outcome.folder, "root", text, checker)
            except InputError as error:
                print(without_controls(str(error)), file=sys.stderr)
            else:
                return True
    if choice == "approve":
        acts.approve(outcome.folder)
    return choice == "approve"


def _edited(text: str) -> str:
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, "root.lean")).write_text(text, encoding="utf-8")
        subprocess.run(f"{editor} {shlex.quote(str(file))}", shell=True, check=False)
        return read_text(file)
