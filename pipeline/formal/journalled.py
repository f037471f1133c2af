"""A run's access to the checker and the engine. Their results are journalled, and never redone."""

import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal
from weakref import WeakKeyDictionary

from pydantic import JsonValue

from pipeline import engine
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Description, Obligation, Status, Verdict
from pipeline.proof.data import digest
from pipeline.proof.evidence import Definition, Statement
from pipeline.proof.problem import Problem
from pipeline.runs import events
from pipeline.runs.journal import Journal

Task = Literal["check", "attempt", "long_attempt", "vacuous", "instance"]

# The engine's budget is wall-clock time, so it must not run down in the queue for a worker.
_TURNS: WeakKeyDictionary[Checker, threading.Semaphore] = WeakKeyDictionary()


class JournalledLean:
    def __init__(
        self, journal: Journal, checker: Checker, recording: Iterable[events.Event] = ()
    ) -> None:
        """With the `recording` of a replayed run, the engine takes the path that it took there."""
        self.checker = checker
        self.audited: set[str] = set()
        """Each Proof.lean that passed in this process. A journal's word for that is not taken."""
        self._journal = journal
        self._turns = _TURNS.setdefault(checker, threading.Semaphore(checker.jobs))
        self._recorded: dict[tuple[Task, str], JsonValue] = {
            (event.task, event.subject): event.result
            for event in recording
            if isinstance(event, events.Checked) and event.task != "check"
        }

    @property
    def fingerprint(self) -> str:
        return self.checker.environment.fingerprint

    def pin(self) -> None:
        """Journals the environment. Proofs from another one stop counting until rechecked."""
        environment = self.checker.environment
        pinned = events.Pinned(
            fingerprint=environment.fingerprint,
            lean_version=environment.lean_version,
            imports=environment.imports,
            project=environment.project is not None,
            offers=environment.offers,
        )
        if self._journal.state.environment != pinned:
            self._journal.record(pinned)

    def obligation(self, statement: str, definitions: Iterable[Definition]) -> Obligation:
        return frame(self._journal.state.start.problem, statement, definitions)

    def describe(self, statement: str, definitions: Iterable[Definition]) -> Description:
        return self.checker.describe(self.obligation(statement, definitions))

    def reads_the_same(self, statement: Statement, definitions: Iterable[Definition]) -> bool:
        """Whether `statement` still means what it meant when it was locked."""
        return is_as_locked(statement, self.describe(statement.text, definitions))

    def check(self, obligation: Obligation, seconds: float | None = None) -> Verdict:
        seconds = seconds or self._journal.state.settings.lean_seconds
        found = self._once(
            "check", obligation, lambda: _plain(self.checker.check(obligation, seconds))
        )
        return Verdict.model_validate(found)

    def attempt(self, obligation: Obligation, seconds: float, long: bool = False) -> Verdict:
        """A `long` attempt is a second one, which a replay makes only where its recording did."""
        task: Task = "long_attempt" if long else "attempt"

        def search() -> JsonValue:
            recorded = self._recorded.get((task, digest(obligation)))
            if recorded is not None and self._stands(obligation, Verdict.model_validate(recorded)):
                return recorded
            if seconds == 0 or (long and self._recorded and recorded is None):
                return _plain(Verdict(status=Status.FAILED))
            return _plain(engine.attempt(self.checker, obligation, seconds))

        return Verdict.model_validate(self._once(task, obligation, search))

    def vacuous(self, obligation: Obligation, seconds: float) -> bool:
        search = partial(engine.vacuous, self.checker, obligation, seconds)
        return bool(
            self._once("vacuous", obligation, self._as_recorded("vacuous", obligation, search))
        )

    def instance(self, obligation: Obligation, seconds: float) -> str | None:
        search = partial(engine.instance, self.checker, obligation, seconds)
        found = self._once(
            "instance", obligation, self._as_recorded("instance", obligation, search)
        )
        return None if found is None else str(found)

    def _as_recorded(
        self, task: Task, obligation: Obligation, search: Callable[[], JsonValue]
    ) -> Callable[[], JsonValue]:
        key = (task, digest(obligation))
        return (lambda: self._recorded[key]) if key in self._recorded else search

    def _stands(self, obligation: Obligation, recorded: Verdict) -> bool:
        """A recorded failure is taken as it is. A recorded proof must pass the kernel again."""
        if recorded.status not in (Status.PROVED, Status.REFUTED, Status.VACUOUS):
            return True
        claim = negated(obligation) if recorded.status is Status.REFUTED else obligation
        again = claim.model_copy(update={"proof": recorded.proof, "helpers": recorded.helpers})
        return (
            self.checker.check(again, self._journal.state.settings.lean_seconds).status
            is Status.PROVED
        )

    def _once(self, task: Task, obligation: Obligation, ask: Callable[[], JsonValue]) -> JsonValue:
        subject, environment = digest(obligation), self.fingerprint
        for event in self._journal.events:
            known = isinstance(event, events.Checked) and event.subject == subject and event
            if known and (known.task, known.environment) == (task, environment):
                return known.result
        with self._turns:
            started = time.monotonic()
            result = ask()
            seconds = round(time.monotonic() - started, 3)
        self._journal.record(
            events.Checked(
                task=task, subject=subject, environment=environment, result=result, seconds=seconds
            )
        )
        return result


def frame(problem: Problem, statement: str, definitions: Iterable[Definition]) -> Obligation:
    """`statement`, after the user's context and the model's definitions."""
    return Obligation(
        statement=statement,
        context=problem.lean.context if problem.lean else "",
        definitions="\n\n".join(definition.lean for definition in definitions),
    )


def is_as_locked(locked: Statement, now: Description) -> bool:
    return now.ok and (now.printed, now.definitions) == (locked.printed, locked.definitions)


def negated(obligation: Obligation) -> Obligation:
    """The bare negation: a refutation may use no other step."""
    statement = f"¬ ({obligation.statement}\n)"
    return obligation.model_copy(update={"statement": statement, "hypotheses": ()})


def _plain(verdict: Verdict) -> JsonValue:
    return verdict.model_dump(mode="json", exclude_defaults=True)
