"""Solving a problem and labelling a written proof, from a program or a notebook."""

from pathlib import Path

from pipeline.solve import session
from pipeline.solve.arguments import Location, Model, setup_of, task_of
from pipeline.textfiles import read_text
from pipeline.views.html import framed
from pipeline.views.result import Result


class Run(Result):
    """A run's result.json, with its folder. A notebook shows it as its report."""

    folder: Path
    pending: tuple[tuple[Path, Path], ...]
    """With the model `manual`: each prompt file, and the file that its reply goes in."""

    def _repr_html_(self) -> str:
        return framed(read_text(self.folder / "report.html"))


def solve(
    problem: str | Path,
    *,
    model: Model = None,
    out: Location = None,
    project: Location = None,
    **settings: object,
) -> Run:
    """Solves a problem, given as text or as a file. `settings` are prove.toml's: `formal=True`."""
    return _start(task_of(problem), model, out, project, settings)


def verify(
    problem: str | Path,
    solution: str | Path,
    *,
    model: Model = None,
    out: Location = None,
    project: Location = None,
    **settings: object,
) -> Run:
    """Labels the steps of a written proof. Each is given as text or as a file."""
    return _start(task_of(problem, solution), model, out, project, settings)


def resume(
    run: str | Path, *, model: Model = None, project: Location = None, **settings: object
) -> Run:
    setup, changes = setup_of(model, project, settings)
    return _run(session.resume(Path(run), changes, setup))


def _start(
    task: session.Task, model: Model, out: Location, project: Location, settings: dict[str, object]
) -> Run:
    setup, changes = setup_of(model, project, settings)
    return _run(session.start(task, setup.settings(changes), setup, Path(out) if out else None))


def _run(outcome: session.Outcome) -> Run:
    return Run(**dict(outcome.result), folder=outcome.folder, pending=outcome.pending)
