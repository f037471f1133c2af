"""Starts or resumes a run: sets up its models and its Lean, runs it, and writes its views."""

import contextlib
import shlex
import shutil
import uuid
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pipeline.errors import InputError, ProveError
from pipeline.explore.lab import DATA_FOLDER, Lab
from pipeline.explore.sandbox import open_python
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.stating.root import read_block
from pipeline.gate.spec import data_files, load_spec
from pipeline.lean.check.checker import Checker
from pipeline.models.backend import Pause
from pipeline.models.config import ModelChoice, validated
from pipeline.models.manual import Manual, Waiting
from pipeline.models.panel import Panel
from pipeline.models.replay import Replay
from pipeline.proof.problem import Problem
from pipeline.resources import release
from pipeline.runs import events
from pipeline.runs.fold import begin
from pipeline.runs.folder import new_folder
from pipeline.runs.journal import Journal
from pipeline.runs.settings import Role, Settings
from pipeline.runs.state import State
from pipeline.solve import model_choice
from pipeline.solve.model_choice import RememberedSetup, Setup
from pipeline.solve.publish import publish
from pipeline.solve.samples import run_samples
from pipeline.views.result import Result

Watcher = Callable[[Journal, Panel], contextlib.AbstractContextManager[object]]
"""Shows the progress of a run for as long as it is entered."""
_WORK = events.Replied | events.Checked


@dataclass(frozen=True)
class Task:
    problem: Problem
    name: str
    """What messages call the problem, and what its run is named after."""
    command: Literal["solve", "verify", "explore"] = "solve"
    solution: str | None = None
    gate: Path | None = None


@dataclass(frozen=True)
class Outcome:
    folder: Path
    result: Result
    command: str
    pending: tuple[tuple[Path, Path], ...] = ()
    """For `manual`: each prompt file that awaits a reply, with the file that the reply goes in."""
    required: str = "reviewed"
    idle: bool = False
    """Whether the run had finished, and this command found nothing more to do."""


def start(
    task: Task,
    settings: Settings,
    setup: Setup,
    out: Path | None = None,
    watch: Watcher | None = None,
) -> Outcome:
    """No folder is made, and no model called, until everything is known to work."""
    chosen, manual = model_choice.choose(setup), Manual()
    spec = load_spec(task.gate) if task.gate else None
    data = data_files(task.gate, spec) if task.gate and spec else []
    if setup.backend is None and (task.command != "solve" or task.problem.code is None):
        model_choice.require_a_model(chosen)
    panel = model_choice.seat(chosen, setup, manual)
    for replay in _replays(panel):
        settings = replay.adopted(settings)
    # The engine is all that `none` has, and a written proof is labelled by Lean.
    if task.command == "verify" or spec or panel.seats[Role.REASONER].backend.name == "none":
        settings = settings.model_copy(update={"formal": True, "samples": 1})
    if task.command == "explore":
        settings = settings.model_copy(update={"formal": False, "samples": 1})
    started = events.Started(
        id=uuid.uuid4().hex,
        command=task.command,
        problem=task.problem,
        solution=task.solution,
        gate=spec.model_dump_json() if spec else None,
        settings=settings,
    )
    for replay in _replays(panel):
        replay.require_same_input(started)
        if replay.keeps_format_1:
            kept = {"replays_format": 1, "problem": replay.started.problem}
            started = started.model_copy(update=kept)
    with _lean(settings, setup, begin(started)) as checker:
        block = _block(checker, started.problem, task.name)
        path = Path(task.name)
        folder = new_folder(
            out, path.parent.name or "problem" if path.stem == "problem" else path.stem
        )
        for file in data:
            (folder / DATA_FOLDER).mkdir(exist_ok=True)
            shutil.copyfile(file, folder / DATA_FOLDER / file.name)
        with Journal(folder, started) as journal:
            if block:
                journal.record(block)
            model_choice.remember(folder, journal.state, _to_remember(chosen, setup, Path.cwd()))
            return _run(journal, settings, setup, panel, manual, checker, watch)


def resume(
    folder: Path, changes: Mapping[str, object], setup: Setup, watch: Watcher | None = None
) -> Outcome:
    """Goes on with the run in `folder`, with `changes` to its settings."""
    with Journal(folder) as journal:
        state, manual = journal.state, Manual()
        if state.start.command == "arena":
            raise InputError(f"{folder} is part of an arena. Run `prove arena` with its --out.")
        if state.start.command == "fill":
            raise InputError(f"{folder} belongs to a Lean file. Run its `prove check` again.")
        setup = model_choice.in_its_project(setup, folder, state)
        settings = validated(Settings, {**dict(state.settings), **changes})
        remembered = model_choice.recall(folder, state)
        chosen = model_choice.choose_again(setup, state, remembered)
        if state.start.problem.code is None and not (state.models or setup.backend):
            model_choice.require_a_model(chosen)
        panel = model_choice.seat(chosen, setup, manual, remembered.folder, state.models)
        for replay in _replays(panel):
            replay.require_same_input(state.start)
        flagged = any(choice.model for choice in setup.models.values())
        here = Path.cwd() if flagged else remembered.folder
        model_choice.remember(folder, state, _to_remember(chosen, setup, here))
        with _lean(settings, setup, state) as checker:
            if block := _block(checker, state.start.problem, "the problem"):
                journal.record(block)
            return _run(journal, settings, setup, panel, manual, checker, watch)


def _to_remember(chosen: Mapping[Role, ModelChoice], setup: Setup, folder: Path) -> RememberedSetup:
    models = {
        role: ModelChoice(model=c.model, effort=c.effort, otherwise=c.otherwise)
        for role, c in chosen.items()
    }
    return RememberedSetup(
        models=models, folder=folder, project=setup.project and setup.project.resolve()
    )


def _replays(panel: Panel) -> list[Replay]:
    backends = dict.fromkeys(seat.backend for seat in panel.seats.values())
    return [backend for backend in backends if isinstance(backend, Replay)]


def _block(checker: Checker | None, problem: Problem, name: str) -> events.BlockRead | None:
    """The problem's Lean block, if it has one that Lean has yet to read."""
    if checker is None or problem.lean or (code := problem.code) is None:
        return None
    return events.BlockRead(block=read_block(checker, code, name))


@contextlib.contextmanager
def _lean(settings: Settings, setup: Setup, state: State) -> Iterator[Checker | None]:
    if not settings.formal or setup.checker:
        yield setup.checker if settings.formal else None
        return
    with Checker(
        setup.project,
        setup.jobs,
        settings.lean_seconds,
        setup.memory_mb,
        prelude=state.is_format_1,
        unsafe_no_sandbox=setup.unsafe_no_sandbox,
    ) as checker:
        checker.ready()
        yield checker


def _run(
    journal: Journal,
    settings: Settings,
    setup: Setup,
    panel: Panel,
    manual: Manual,
    checker: Checker | None,
    watch: Watcher | None,
) -> Outcome:
    manual.run = journal.folder
    was_finished, earlier = journal.state.best.finished is not None, len(journal.events)
    models = {role: seat.backend.name for role, seat in panel.seats.items()}
    wants_code = settings.code and models[Role.REASONER] != "none"
    python = open_python(setup.unsafe_no_sandbox) if wants_code else None
    notices = (python,) if isinstance(python, str) else ()
    journal.record(
        events.Configured(settings=settings, models=models, notices=notices, release=release())
    )
    lab = None if python is None or isinstance(python, str) else Lab(journal, python)
    recording = [event for replay in _replays(panel) if replay.is_alone for event in replay.events]
    lean = JournalledLean(journal, checker, recording) if checker else None
    if lean:
        lean.pin()
    waiting = False
    try:
        with watch(journal, panel) if watch else contextlib.nullcontext():
            run_samples(journal, panel, lean, lab)
    except Pause as pause:
        waiting = isinstance(pause, Waiting)
        reason = "It is waiting for manual replies." if waiting else f"It stopped: {pause}."
        journal.record(events.Stopped(reason=reason))
    except (ProveError, KeyboardInterrupt) as error:
        # The error itself may name an address or a path, so it stays out of the journal.
        with contextlib.suppress(InputError):
            journal.record(events.Stopped(reason="It was interrupted. Resume it to go on."))
            publish(journal.folder, journal.state)
        error.add_note(
            f"The run so far is saved. To go on: prove resume {shlex.quote(str(journal.folder))}"
        )
        raise
    result = publish(journal.folder, journal.state)
    pending = tuple(sorted(set(manual.pending))) if waiting else ()
    did_work = pending or any(isinstance(event, _WORK) for event in journal.events[earlier:])
    command, idle = journal.state.start.command, was_finished and not did_work
    return Outcome(journal.folder, result, command, pending, settings.require, idle)
