"""What a Python caller's arguments mean: a text or a file, a model, and prove.toml's keys."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from pipeline.lean.check.checker import Checker
from pipeline.lean.defaults import DEFAULT_MEMORY_MB
from pipeline.models.backend import Backend
from pipeline.models.config import Limits, ModelChoice, load_config, validated
from pipeline.proof.problem import is_problem_file, parse_problem, parse_solution
from pipeline.runs.journal import load
from pipeline.runs.settings import STANDING_ROLES
from pipeline.solve.model_choice import Setup, in_its_project
from pipeline.solve.session import Task
from pipeline.textfiles import read_text

Model = str | Backend | None
Location = str | Path | None


def text_of(given: str | Path, name: str) -> tuple[str, str]:
    """The text, and its name. A string is a file if it is one line with a file's suffix."""
    if isinstance(given, Path) or ("\n" not in given and is_problem_file(given)):
        return read_text(Path(given)), str(given)
    return given, name


def task_of(problem: str | Path, solution: str | Path | None = None) -> Task:
    """To solve `problem` or, given a `solution`, to verify that."""
    text, name = text_of(problem, "problem")
    task = Task(parse_problem(text, name), name)
    if solution is None:
        return task
    return replace(task, command="verify", solution=solution_of(solution))


def solution_of(given: str | Path) -> str:
    return parse_solution(*text_of(given, "solution"))


def checker_for(run: Path, project: Location, memory_mb: int = DEFAULT_MEMORY_MB) -> Checker:
    """A checker in the environment of `run`."""
    state = load(run)
    setup = in_its_project(Setup(project=Path(project) if project else None), run, state)
    return Checker(setup.project, 2, state.settings.lean_seconds, memory_mb)


def setup_of(
    model: Model, project: Location, keywords: Mapping[str, object]
) -> tuple[Setup, dict[str, object]]:
    """What belongs to this call alone, and the keywords that are left: the search's settings."""
    config = load_config()
    limits = {name: value for name, value in keywords.items() if name in Limits.model_fields}
    setup = Setup(
        config=config,
        models=dict.fromkeys(STANDING_ROLES, ModelChoice(model=model))
        if isinstance(model, str)
        else {},
        backend=None if isinstance(model, str) else model,
        limits=validated(Limits, dict(config.limits) | limits),
        project=Path(project) if project else None,
        unsafe_no_sandbox=bool(keywords.get("unsafe_no_sandbox")),
    )
    own = (*limits, "unsafe_no_sandbox")
    return setup, {name: value for name, value in keywords.items() if name not in own}
