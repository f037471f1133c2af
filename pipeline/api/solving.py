"""Solving a problem and labelling a written proof, from a program or a notebook."""

from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from pipeline.models.backend import Backend
from pipeline.models.config import Limits, ModelChoice, load_config, validated
from pipeline.proof.problem import body, parse_problem
from pipeline.runs.settings import Role, Settings
from pipeline.solve import session
from pipeline.solve.model_choice import Setup
from pipeline.textfiles import read_text
from pipeline.views.result import Result

Model = str | Backend | None
Location = str | Path | None


class Run(Result):
    """A run's result.json, with its folder. A notebook shows it as its report."""

    folder: Path
    pending: tuple[tuple[Path, Path], ...]
    """With the model `manual`: each prompt file, and the file that its reply goes in."""

    def _repr_html_(self) -> str:
        page = read_text(self.folder / "report.html")
        frame = (
            '<iframe sandbox srcdoc="{}" style="width: 100%; height: 48rem; border: 0"></iframe>'
        )
        # Without a base, a link to a step would lead out of the frame's own page.
        return str(
            Markup(frame).format(page.replace("<head>", '<head><base href="about:srcdoc">', 1))
        )


def solve(
    problem: str | Path,
    *,
    model: Model = None,
    out: Location = None,
    project: Location = None,
    **settings: object,
) -> Run:
    """Solves a problem, given as text or as a file. `settings` are prove.toml's: `formal=True`."""
    return _start(_task(problem), model, out, project, settings)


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
    task = replace(_task(problem), command="verify", solution=body(*_text(solution)).rstrip())
    return _start(task, model, out, project, settings)


def resume(
    run: str | Path, *, model: Model = None, project: Location = None, **settings: object
) -> Run:
    setup, changes = _setup(model, project, settings)
    return _run(session.resume(Path(run), changes, setup))


def _text(given: str | Path) -> tuple[str, str]:
    """The text, and its name. A string is a file if it is one line with a file's suffix."""
    if isinstance(given, Path) or ("\n" not in given and given.endswith((".md", ".txt", ".tex"))):
        return read_text(Path(given)), str(given)
    return given, "problem"


def _task(problem: str | Path) -> session.Task:
    text, name = _text(problem)
    return session.Task(parse_problem(text, name), name)


def _setup(
    model: Model, project: Location, settings: dict[str, object]
) -> tuple[Setup, dict[str, object]]:
    config = load_config()
    limits = {name: value for name, value in settings.items() if name in Limits.model_fields}
    setup = Setup(
        config=config,
        models=dict.fromkeys(Role, ModelChoice(model=model)) if isinstance(model, str) else {},
        backend=None if isinstance(model, str) else model,
        limits=validated(Limits, dict(config.limits) | limits),
        project=Path(project) if project else None,
        unsafe_no_sandbox=bool(settings.get("unsafe_no_sandbox")),
    )
    own = (*limits, "unsafe_no_sandbox")
    return setup, {name: value for name, value in settings.items() if name not in own}


def _start(
    task: session.Task, model: Model, out: Location, project: Location, settings: dict[str, object]
) -> Run:
    setup, changes = _setup(model, project, settings)
    chosen = validated(Settings, dict(setup.config.search) | changes)
    return _run(session.start(task, chosen, setup, Path(out) if out else None))


def _run(outcome: session.Outcome) -> Run:
    return Run(**dict(outcome.result), folder=outcome.folder, pending=outcome.pending)
