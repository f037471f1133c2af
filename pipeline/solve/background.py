"""Runs that go on in the background, while a server shows them and answers their prompts."""

import contextlib
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pipeline.errors import InputError
from pipeline.models.config import ModelChoice, load_config
from pipeline.models.inbox import Inbox, Prompt
from pipeline.models.panel import Panel
from pipeline.runs.folder import JOURNAL
from pipeline.runs.journal import Journal
from pipeline.runs.settings import STANDING_ROLES, Settings
from pipeline.solve import session
from pipeline.solve.model_choice import Setup
from pipeline.threads import spawn
from pipeline.views.result import Result, result_of

MAX_GOING = 8
_REPLY_SECONDS = 7 * 24 * 3600
_STOP_SECONDS = 5

Begin = Callable[[Setup, session.Watcher], session.Outcome]


def server_setup(project: Path | None, memory_mb: int, unsafe_no_sandbox: bool) -> Setup:
    """For the runs of a server. Each has workers of its own, so none holds up a check."""
    config = load_config()
    return Setup(config, {}, config.limits, project, 2, memory_mb, unsafe_no_sandbox)


def run_folders() -> dict[str, Path]:
    return {file.parent.name: file.parent for file in Path("runs").glob(f"*/{JOURNAL}")}


def folder_of(name: str) -> Path:
    """The name is looked up, never joined to a path."""
    if (folder := run_folders().get(name)) is None:
        raise InputError(f"there is no run `{name}` in runs/.")
    return folder


class BackgroundRun:
    """With an `inbox`, that plays every role. Otherwise the models of `setup` do."""

    def __init__(self, begin: Begin, setup: Setup, inbox: Inbox | None) -> None:
        """Returns once the run has its folder, and raises whatever keeps it from starting."""
        self.inbox = inbox
        if inbox:
            patient = dict.fromkeys(STANDING_ROLES, ModelChoice(timeout=_REPLY_SECONDS))
            setup = replace(setup, backend=inbox, models=patient)
        begun: Future[tuple[Journal, Panel]] = Future()

        @contextlib.contextmanager
        def watch(journal: Journal, panel: Panel) -> Iterator[None]:
            begun.set_result((journal, panel))
            yield

        self.outcome = spawn(lambda: begin(setup, watch))
        if inbox:
            self.outcome.add_done_callback(lambda _: inbox.close())
        either: list[Future[Any]] = [begun, self.outcome]
        wait(either, return_when=FIRST_COMPLETED)
        if not begun.done():
            self.outcome.result()
        self.journal, self.panel = begun.result()

    @property
    def name(self) -> str:
        return self.journal.folder.name

    @property
    def going(self) -> bool:
        return not self.outcome.done()

    def result(self) -> Result:
        """What is established so far. Raises the error that ended the run, if one did."""
        return result_of(self.journal.state) if self.going else self.outcome.result().result

    def prompts(self, wait: float = 0) -> list[Prompt]:
        return self.inbox.prompts(wait) if self.inbox else []

    def answer(self, prompt: int, reply: str) -> None:
        if self.inbox is None:
            raise InputError(f"the run {self.name} has a model of its own, and takes no replies.")
        self.inbox.answer(prompt, reply)

    def stop(self) -> None:
        """It pauses at its next step, and can be resumed."""
        self.panel.budget.stop()
        if self.inbox:
            self.inbox.close()


class BackgroundRuns:
    """The runs of one server, in runs/ under the working folder. Each is known by its name."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._runs: dict[str, BackgroundRun] = {}
        self._lock = threading.Lock()

    def start(
        self,
        task: session.Task,
        settings: Settings,
        inbox: Inbox | None = None,
        setup: Setup | None = None,
    ) -> BackgroundRun:
        def begin(how: Setup, watch: session.Watcher) -> session.Outcome:
            return session.start(task, settings, how, None, watch)

        return self._add(begin, setup or self.setup, inbox)

    def resume(
        self,
        name: str,
        changes: Mapping[str, object],
        inbox: Inbox | None = None,
        setup: Setup | None = None,
    ) -> BackgroundRun:
        begin = partial(session.resume, folder_of(name), changes)
        return self._add(begin, setup or self.setup, inbox)

    def get(self, name: str) -> BackgroundRun | None:
        return self._runs.get(name)

    def _add(self, begin: Begin, setup: Setup, inbox: Inbox | None) -> BackgroundRun:
        with self._lock:
            if sum(run.going for run in self) >= MAX_GOING:
                raise InputError(f"{MAX_GOING} runs are going on already. Finish or stop one.")
            run = BackgroundRun(begin, setup, inbox)
            self._runs[run.name] = run
            return run

    def __getitem__(self, name: str) -> BackgroundRun:
        if name not in self._runs:
            raise InputError(f"no run `{name}` was started here. Start one, or resume it.")
        return self._runs[name]

    def __iter__(self) -> Iterator[BackgroundRun]:
        return iter(list(self._runs.values()))

    def close(self) -> None:
        """Stops them all, and gives them a moment to write their reports."""
        for run in self:
            run.stop()
        wait([run.outcome for run in self], _STOP_SECONDS)
