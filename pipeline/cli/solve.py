"""The commands that make or go on with a run: solve, verify, explore, resume and report."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pipeline.cli.options import Author, Json, Run
from pipeline.cli.run_options import RunFlags, with_run_flags
from pipeline.errors import InputError

if TYPE_CHECKING:
    from pipeline.solve.session import Outcome, Task

ProblemFile = Annotated[
    Path | None,
    typer.Argument(metavar="PROBLEM", help="Markdown, text or LaTeX; - for stdin."),
]
ProblemText = Annotated[
    str | None, typer.Option("--problem", metavar="TEXT", help="The problem itself, not a file.")
]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="The run's folder (runs/NAME).")]


@with_run_flags
def solve(
    flags: RunFlags,
    file: ProblemFile = None,
    text: ProblemText = None,
    formal: Annotated[
        bool | None, typer.Option("--formal", help="Check the steps and the result in Lean.")
    ] = None,
    out: Out = None,
    strategy: Annotated[
        Literal["search", "refine"] | None,
        typer.Option(help="Plan and debate step by step (search), or solve whole (refine)."),
    ] = None,
    samples: Annotated[int | None, typer.Option(help="Attempts to run side by side (1).")] = None,
    gate: Annotated[
        Path | None,
        typer.Option(metavar="SPEC.toml", help="Find a numeric answer that passes this gate."),
    ] = None,
) -> None:
    """Solve a problem, and label each step. `prove PROBLEM` is short for this."""
    _start(
        replace(_task(file, text), gate=gate),
        flags,
        out,
        formal=formal,
        strategy=strategy,
        samples=samples,
    )


@with_run_flags
def verify(
    flags: RunFlags,
    file: Annotated[Path, typer.Argument(metavar="PROBLEM")],
    solution: Annotated[Path, typer.Argument(metavar="SOLUTION")],
    out: Out = None,
    formal: Annotated[bool, typer.Option("--formal", hidden=True)] = True,
) -> None:
    """Label the steps of a proof that someone else wrote, and name the first that fails."""
    from pipeline.solve.arguments import solution_of

    _start(replace(_task(file, None), command="verify", solution=solution_of(solution)), flags, out)


@with_run_flags
def explore(
    flags: RunFlags, file: ProblemFile = None, text: ProblemText = None, out: Out = None
) -> None:
    """Compute small cases of a problem and test conjectures on them. It proves nothing."""
    _start(replace(_task(file, text), command="explore"), flags, out)


@with_run_flags
def resume(
    flags: RunFlags,
    run: Run,
    retry: Annotated[
        bool, typer.Option("--retry", help="Give the unproved steps a new budget.")
    ] = False,
    step: Annotated[str | None, typer.Option(metavar="ID", help="Retry only this step.")] = None,
    author: Author = None,
) -> None:
    """Go on with a run that stopped, that waits for you, or that you have changed."""
    from pipeline.cli.progress import watcher
    from pipeline.solve import acts, session

    if step and not retry:
        raise InputError("--step goes with --retry.")
    changes, setup = flags.settings(), flags.setup()
    if retry:
        acts.retry(run, step, author, str(changes.pop("hint", "")))
    _finish(session.resume(run, changes, setup, watcher(flags.quiet)), flags)


def report(run: Run, json: Json = False) -> None:
    """Rebuild a run's report and its other views from its journal."""
    from pipeline.cli.summary import show
    from pipeline.runs.journal import load
    from pipeline.solve.publish import publish
    from pipeline.solve.session import Outcome

    state = load(run)
    show(Outcome(run, publish(run, state), state.start.command), json)


def _task(file: Path | None, text: str | None) -> "Task":
    from pipeline.proof.problem import parse_problem
    from pipeline.textfiles import MAX_BYTES, decode, read_text

    name = "problem"
    if text is not None:
        if file is not None:
            raise InputError("give either a problem file or --problem, not both.")
        text = decode(text.encode(errors="surrogateescape"), name)
    elif file is not None and str(file) != "-":
        text, name = read_text(file), str(file)
    elif sys.stdin.isatty() and file is None:
        raise InputError("give a problem: a file, --problem TEXT, or text on stdin.")
    else:
        text, name = decode(sys.stdin.buffer.read(MAX_BYTES + 1), "stdin"), "stdin"
    problem = parse_problem(text, name)

    from pipeline.solve.session import Task

    return Task(problem, name)


def _start(task: "Task", flags: RunFlags, out: Path | None, **more: object) -> None:
    from pipeline.cli.progress import watcher
    from pipeline.solve import session

    setup = flags.setup()
    settings = flags.search(setup, **more)
    _finish(session.start(task, settings, setup, out, watcher(flags.quiet)), flags)


def _finish(outcome: "Outcome", flags: RunFlags) -> None:
    from pipeline.cli.confirm import confirmed
    from pipeline.cli.idle_flags import name_idle_flags
    from pipeline.cli.progress import watcher
    from pipeline.cli.summary import exit_code, show
    from pipeline.solve import session

    name_idle_flags(flags, outcome)
    while confirmed(outcome, flags):
        outcome = session.resume(outcome.folder, {}, flags.setup(), watcher(flags.quiet))
    show(outcome, flags.json)
    raise typer.Exit(exit_code(outcome, outcome.required))
