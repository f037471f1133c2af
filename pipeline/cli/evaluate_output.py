"""What the evaluating commands show while they run, and at their end."""

import contextlib
import shlex
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import typer
from rich.console import Console
from rich.table import Table

from pipeline.cli.progress_bar import progress_bar
from pipeline.cli.styles import plain
from pipeline.errors import UnavailableError
from pipeline.evaluate.output import Sheet, write
from pipeline.evaluate.runner import Runner, Unfinished, evaluation_folder
from pipeline.lean.check.checker import Checker
from pipeline.proof.data import Data

ROWS_SHOWN = 40


@contextlib.contextmanager
def open_runner(
    command: str,
    source: Path,
    out: Path | None,
    checker: Checker,
    cluster: str | None,
    quiet: bool = False,
) -> Iterator[Runner]:
    with checker, evaluation_folder(out, command, source.stem) as folder:
        progress = partial(progress_bar, command, quiet=quiet or command == "gate")
        yield Runner(folder, checker, checker.jobs, cluster, progress)


def conclude(runner: Runner, report: Data, sheet: Sheet, as_json: bool) -> None:
    """Writes and shows the report. Exits 4 to await replies, and 3 if a model or Lean failed."""
    page = write(runner.folder, report, sheet)
    console = Console(file=sys.stderr if as_json else sys.stdout, highlight=False)
    if as_json:
        print(report.model_dump_json(indent=2))
    else:
        console.print(_table(next(iter(sheet.tables.values()))))
        for finding in sheet.findings:
            console.print(plain(finding, 400), soft_wrap=True)
    console.print(plain(f"Written: {page}"), soft_wrap=True)
    failures = runner.failures.values()
    pending = [pair for each in failures if isinstance(each, Unfinished) for pair in each.pending]
    for prompt, reply in pending:
        console.print(plain(f"Paste the reply to {prompt} into {reply}"), soft_wrap=True)
    if any(isinstance(each, Unfinished | UnavailableError) for each in failures):
        again = f"To go on, run the same command with --out {shlex.quote(str(runner.folder))}"
        console.print(plain(again), soft_wrap=True)
        raise typer.Exit(4 if pending else 3)


def _table(rows: Sequence[Data]) -> Table:
    """Turned on its side where that is the narrower way."""
    grid = [
        list(type(rows[0]).model_fields),
        *(list(dict(row).values()) for row in rows[:ROWS_SHOWN]),
    ]
    if len(grid[0]) > 6:
        grid = [list(column) for column in zip(*grid, strict=True)]
    cells = [[plain("–" if cell is None else str(cell), 60) for cell in line] for line in grid]
    table = Table(box=None)
    for heading in cells[0]:
        table.add_column(heading, overflow="fold")
    for line in cells[1:]:
        table.add_row(*line)
    return table
