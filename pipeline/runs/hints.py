"""Hints from a person. While a run is being written, they wait for it in its folder."""

import contextlib
import time
from pathlib import Path

from pipeline.locks import BusyError
from pipeline.runs import events
from pipeline.runs.folder import write_file
from pipeline.runs.journal import Journal
from pipeline.runs.settings import Role
from pipeline.runs.state import State

_FOLDER = "hints"


def deliver(folder: Path, hint: events.Hinted) -> None:
    try:
        with Journal(folder) as journal:
            journal.record(hint)
    except BusyError:
        write_file(folder, f"{_FOLDER}/{time.time_ns()}.json", hint.model_dump_json())


def collect(journal: Journal) -> None:
    """Journals those that are waiting."""
    for file in sorted((journal.folder / _FOLDER).glob("[0-9]*.json")):
        # Of several threads, the one that removes the file journals it.
        with contextlib.suppress(OSError, ValueError):
            hint = events.Hinted.model_validate_json(file.read_bytes())
            file.unlink()
            journal.record(hint.model_copy(update={"sample": 0}))


def hints_for(state: State, role: Role, step: str) -> list[events.Hinted]:
    """A hint about a step is also for its lemmas, and for calls that are about no one step."""
    lemma = state.lemmas.get(step)
    steps = {origin.step for origin in lemma.origins} if lemma else {step}
    return [
        act
        for act in state.acts
        if isinstance(act, events.Hinted)
        and (act.role is role if act.role else role is not Role.VERIFIER)
        and (act.step is None or not step or act.step in steps)
    ]
