"""Runs a run's samples side by side, until all have ended or one is verified."""

import threading
from collections.abc import Callable
from functools import partial

from pipeline.errors import UnavailableError
from pipeline.explore.lab import Lab
from pipeline.formal.composing.audit import audit_sample
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.proving.prover import Prover
from pipeline.models.asker import Asker
from pipeline.models.backend import Pause
from pipeline.models.budget import LimitReached
from pipeline.models.panel import Panel
from pipeline.proof.labels import Label
from pipeline.runs import events
from pipeline.runs.journal import Journal
from pipeline.runs.ledger import Ledger
from pipeline.runs.settings import Role
from pipeline.runs.state import State
from pipeline.solve.exploration import explore
from pipeline.solve.modelling import model
from pipeline.solve.refine import bare, refine
from pipeline.solve.search import engine_alone, search
from pipeline.solve.split import verify
from pipeline.solve.team import Team
from pipeline.threads import gather, spawn

Strategy = Callable[[Team], str | None]
"""Takes one sample as far as it goes, and returns why it gave up, if it did."""


def run_samples(
    journal: Journal, panel: Panel, lean: JournalledLean | None, lab: Lab | None
) -> None:
    dismissed = threading.Event()

    def run(index: int) -> None:
        asker = Asker(Ledger(journal, index), panel, dismissed)
        team = Team(asker, Prover(asker, lean) if lean else None, lab)
        try:
            reason = _strategy(journal.state)(team)
        except (LimitReached, UnavailableError):
            _audit(team)
            raise
        _audit(team)
        finished = events.Finished(sample=index, reason=reason or "")
        if team.ledger.sample.finished != finished:
            team.ledger.record(finished)
        if team.ledger.sample.label is Label.VERIFIED:
            dismissed.set()

    state = journal.state
    won = state.best.finished and state.best.label is Label.VERIFIED
    indices = [state.best_index] if won else range(len(state.samples))
    try:
        gather([spawn(partial(run, index)) for index in indices], mild=Pause)
    except Pause:
        if not dismissed.is_set():
            raise
    finally:
        dismissed.set()
        panel.wind_down()


def _strategy(state: State) -> Strategy:
    if state.start.command == "verify":
        return verify
    if state.start.command == "explore":
        return partial(explore, may_solve=False)
    if state.models[Role.REASONER] == "none":
        return engine_alone
    if state.start.gate:
        return model
    return {"search": search, "refine": refine, "bare": bare}[state.settings.strategy]


def _audit(team: Team) -> None:
    """Partial results are audited too."""
    if team.prover:
        audit_sample(team.ledger, team.prover.lean)
