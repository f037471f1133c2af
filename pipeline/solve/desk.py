"""A person's desk: the runs under runs/, the models that they may use, and acts on a live run."""

import contextlib
import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import wait
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from pipeline.errors import InputError
from pipeline.models.config import ModelChoice
from pipeline.models.inbox import Inbox, Prompt
from pipeline.proof.data import digest
from pipeline.proof.problem import parse_problem, parse_solution
from pipeline.resources import DATA
from pipeline.runs.folder import JOURNAL
from pipeline.runs.journal import load
from pipeline.runs.settings import STANDING_ROLES, Role, Settings
from pipeline.runs.state import State
from pipeline.solve.arguments import task_of
from pipeline.solve.background import BackgroundRun, BackgroundRuns, folder_of, run_folders
from pipeline.solve.model_choice import Setup, choose
from pipeline.solve.session import Task
from pipeline.views.result import Result, result_of

MANUAL = "manual"
CONFIGURED = "configured"
_STOP_SECONDS = 300


@dataclass(frozen=True)
class Showing:
    """A run as it is now."""

    name: str
    state: State
    going: bool = False
    prompts: Sequence[tuple[str, Prompt]] = ()
    """Each with a token that a restart of the server does not change."""
    at_work: Sequence[tuple[Role, str, str]] = ()
    error: str = ""


@dataclass(frozen=True)
class Listed:
    name: str
    result: Result | None
    """None if it can't be read."""
    going: bool


def examples() -> dict[str, Path]:
    return {file.parent.name: file.parent for file in sorted(DATA.glob(f"examples/*/{JOURNAL}"))}


class Desk:
    def __init__(self, runs: BackgroundRuns, models: Sequence[str] = ()) -> None:
        """Only `models`, and that of the configuration, can be chosen beside manual mode."""
        self._runs = runs
        self._models = {f"model{number}": model for number, model in enumerate(models, 1)}
        self._locks: defaultdict[str, threading.RLock] = defaultdict(threading.RLock)

    @property
    def choices(self) -> dict[str, str]:
        """What each model that may be chosen is called. A command or a path is not shown."""
        configured = choose(self._runs.setup)[Role.REASONER].model
        named = self._models | ({CONFIGURED: configured} if configured else {})
        shown = {
            key: f"the server's command ({key})" if name.startswith(("cmd:", "replay:")) else name
            for key, name in named.items()
        }
        return shown | {MANUAL: "manual: I paste the replies"}

    def _playing(self, choice: str) -> tuple[Inbox | None, Setup]:
        if choice not in self.choices:
            raise InputError("the server has no such model. Choose one of those that it lists.")
        if choice == MANUAL:
            return Inbox(MANUAL), self._runs.setup
        if choice == CONFIGURED:
            # As flags, so that they come before the models that a resumed run began with.
            return None, replace(self._runs.setup, models=choose(self._runs.setup))
        return None, self._with_model(self._models[choice])

    def _with_model(self, model: str | None) -> Setup:
        return replace(
            self._runs.setup, models=dict.fromkeys(STANDING_ROLES, ModelChoice(model=model))
        )

    def start(
        self, problem: str, solution: str, choice: str, settings: Mapping[str, object]
    ) -> str:
        """Solves `problem` or, with a `solution`, verifies that. Gives the run's name."""
        parsed = parse_problem(problem, "the problem")
        words = [word for word in parsed.text.lower().split() if word.isalnum()]
        task = Task(parsed, "-".join(words[:5]) or "problem")
        if solution.strip():
            task = replace(task, command="verify", solution=parse_solution(solution, "the proof"))
        inbox, setup = self._playing(choice)
        return self._runs.start(task, setup.settings(settings), inbox, setup).name

    def replay(self, example: str) -> str:
        if (folder := examples().get(example)) is None:
            raise InputError(f"there is no recorded example `{example}`.")
        solution, setup = folder / "solution.md", self._with_model(f"replay:{folder}")
        task = task_of(folder / "problem.md", solution if solution.exists() else None)
        settings = Settings(formal=load(folder).settings.formal)
        return self._runs.start(task, settings, None, setup).name

    def listing(self) -> list[Listed]:
        """The newest first."""
        folders = sorted(run_folders().values(), key=lambda run: -(run / JOURNAL).stat().st_mtime)
        return [Listed(run.name, self._result(run), bool(self._going(run.name))) for run in folders]

    def _result(self, folder: Path) -> Result | None:
        with contextlib.suppress(InputError):
            return result_of(self.showing(folder.name).state)
        return None

    def _going(self, name: str) -> BackgroundRun | None:
        run = self._runs.get(name)
        return run if run and run.going else None

    def showing(self, name: str) -> Showing:
        if run := self._going(name):
            prompts = [(digest(p.request.key, p.request.subject), p) for p in run.prompts()]
            return Showing(name, run.journal.state, True, prompts, list(run.panel.at_work))
        ended, journal = self._runs.get(name), folder_of(name) / JOURNAL
        error = ended.outcome.exception() if ended else None
        status = journal.stat()
        state = _loaded(journal.resolve(), status.st_size, status.st_mtime_ns)
        return Showing(name, state, error=str(error or ""))

    def answer(self, name: str, token: str, reply: str) -> None:
        waiting, run = dict(self.showing(name).prompts), self._going(name)
        if run is None or token not in waiting:
            raise InputError("that prompt is no longer waiting. If the run has stopped, resume it.")
        run.answer(waiting[token].id, reply)

    def stop(self, name: str) -> None:
        with self._locks[name]:
            if run := self._going(name):
                run.stop()
                if wait([run.outcome], _STOP_SECONDS).not_done:
                    raise InputError("the run is still busy in Lean. Try again in a minute.")

    def resume(
        self, name: str, choice: str = "", changes: Mapping[str, object] | None = None
    ) -> None:
        """With no `choice`, the run keeps its models."""
        with self._locks[name]:
            if self._going(name):
                return
            was_manual = self.showing(name).state.models.get(Role.REASONER) == MANUAL
            choice = choice or (MANUAL if was_manual else "")
            inbox, setup = self._playing(choice) if choice else (None, self._runs.setup)
            self._runs.resume(name, changes or {}, inbox, setup)

    @contextlib.contextmanager
    def changing(
        self, name: str, choice: str = "", changes: Mapping[str, object] | None = None
    ) -> Iterator[Path]:
        """The run's folder, with the run at rest. It goes on if it was going, or has work now."""
        with self._locks[name]:
            was_going = self._going(name) is not None
            self.stop(name)
            try:
                yield folder_of(name)
            except InputError:
                if was_going:
                    self.resume(name)
                raise
            if was_going or self.showing(name).state.best.finished is None:
                self.resume(name, choice, changes)


@lru_cache(maxsize=64)
def _loaded(journal: Path, *_version: int) -> State:
    return load(journal.parent)
