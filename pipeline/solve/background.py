"""Runs that go on in the background, while a server shows them and answers their prompts."""

import contextlib
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from pathlib import Path
from typing import Any

from pipeline.errors import InputError
from pipeline.models.config import ModelChoice
from pipeline.models.inbox import Inbox, Prompt
from pipeline.models.panel import Panel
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
        self, task: session.Task, settings: Settings, inbox: Inbox | None = None
    ) -> BackgroundRun:
        return self._add(lambda how, watch: session.start(task, settings, how, None, watch), inbox)

    def resume(
        self, name: str, changes: Mapping[str, object], inbox: Inbox | None = None
    ) -> BackgroundRun:
        # The name is looked up, never joined to a path.
        folders = {file.parent.name: file.parent for file in Path("runs").glob("*/journal.jsonl")}
        if name not in folders:
            raise InputError(f"there is no run `{name}` in runs/.")
        folder = folders[name]
        return self._add(lambda how, watch: session.resume(folder, changes, how, watch), inbox)

    def _add(self, begin: Begin, inbox: Inbox | None) -> BackgroundRun:
        with self._lock:
            if sum(run.going for run in self) >= MAX_GOING:
                raise InputError(f"{MAX_GOING} runs are going on already. Finish or stop one.")
            run = BackgroundRun(begin, self.setup, inbox)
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
