"""A run's access to the checker and the engine. Results are journalled, and not redone."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from weakref import WeakKeyDictionary

from pydantic import JsonValue

from pipeline import engine
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Description, Obligation, Status, Verdict
from pipeline.lean.defaults import ENGINE_SLACK
from pipeline.lean.process.pool import Pool
from pipeline.proof.data import digest
from pipeline.proof.evidence import Definition, Statement
from pipeline.proof.problem import Problem
from pipeline.runs import events
from pipeline.runs.events import EngineTry, Task
from pipeline.runs.journal import Journal

_PATIENCE = 10
"""How many times its budget a search that guards a label gets on the clock."""

# The engine's backstop is on the clock, so it must not run down in the queue for a worker.
_TURNS: WeakKeyDictionary[Pool, threading.Semaphore] = WeakKeyDictionary()


class JournalledLean:
    def __init__(
        self, journal: Journal, checker: Checker, recording: Iterable[events.Event] = ()
    ) -> None:
        """With the `recording` of a replayed run, the engine takes the path that it took there."""
        self.is_format_1 = journal.state.is_format_1
        self.checker = checker.with_prelude() if self.is_format_1 else checker
        self.audited: set[str] = set()
        """Each Proof.lean that passed in this process. A journal's word for that is not taken."""
        self.lemma_locks: defaultdict[object, threading.Lock] = defaultdict(threading.Lock)
        """So that a lemma which two steps need at once is proved once."""
        self._journal = journal
        self._turns = _TURNS.setdefault(checker.pool, threading.Semaphore(checker.jobs))
        self._journalled = _by_question(journal.events)
        self._recorded = _by_question(recording)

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
        obligation = self.obligation(statement, definitions)
        return self.checker.describe(obligation, format_1=self.is_format_1)

    def reads_the_same(self, locked: Statement, definitions: Iterable[Definition]) -> bool:
        """Whether `locked` still means, and is still printed as, what it was when it was locked."""
        now = self.describe(locked.text, definitions)
        same_term = self.is_format_1 or now.term == locked.term
        same_printing = (now.printed, now.definitions) == (locked.printed, locked.definitions)
        return now.ok and same_term and same_printing

    def check(self, obligation: Obligation, seconds: float | None = None) -> Verdict:
        limit = seconds or self._journal.state.settings.lean_seconds
        found = self._once(
            "check", obligation, limit, lambda: _plain(self.checker.check(obligation, limit))
        )
        return Verdict.model_validate(found)

    def proves_false(self, obligation: Obligation, seconds: float) -> bool:
        def ask() -> bool:
            return self.checker.proves_false(obligation, seconds)

        return bool(self._once("against_false", obligation, seconds, ask))

    def attempt(
        self, obligation: Obligation, seconds: float, task: EngineTry = "attempt"
    ) -> Verdict:
        """A replay makes a long try, or one on a hole, only where its recording did."""

        def search() -> JsonValue:
            recorded = self._recorded.get((task, digest(obligation)))
            if recorded and self._stands(obligation, Verdict.model_validate(recorded[-1].result)):
                return recorded[-1].result
            backstop = ENGINE_SLACK * seconds
            if seconds == 0 or (task != "attempt" and self._recorded and not recorded):
                return _plain(Verdict(status=Status.FAILED))
            return _plain(engine.attempt(self.checker, obligation, seconds, backstop=backstop))

        return Verdict.model_validate(self._once(task, obligation, seconds, search))

    def vacuous(self, obligation: Obligation, seconds: float) -> bool:
        return bool(self._search("vacuous", engine.vacuous, obligation, seconds))

    def instance(self, obligation: Obligation, seconds: float) -> str | None:
        found = self._search("instance", engine.instance, obligation, seconds)
        return None if found is None else str(found)

    def _search(
        self,
        task: Task,
        search: Callable[..., JsonValue],
        obligation: Obligation,
        seconds: float,
    ) -> JsonValue:
        def ask() -> JsonValue:
            recorded = self._recorded.get((task, digest(obligation)))
            if recorded:
                return recorded[-1].result
            return search(self.checker, obligation, seconds, backstop=_PATIENCE * seconds)

        return self._once(task, obligation, seconds, ask)

    def _stands(self, obligation: Obligation, recorded: Verdict) -> bool:
        """A recorded failure is taken as it is. A recorded proof must pass the kernel again."""
        if not recorded.status.has_proof:
            return True
        claim = obligation.negated if recorded.status is Status.REFUTED else obligation
        again = claim.with_proof(recorded.proof, recorded.helpers)
        seconds = self._journal.state.settings.lean_seconds
        return self.checker.check(again, seconds).status is Status.PROVED

    def _once(
        self, task: Task, obligation: Obligation, seconds: float, ask: Callable[[], JsonValue]
    ) -> JsonValue:
        subject, limits = digest(obligation), (seconds, self.checker.memory_mb)
        for known in self._journalled[task, subject]:
            if known.environment == self.fingerprint and _still_holds(known, limits):
                return known.result
        with self._turns:
            started = time.monotonic()
            result = ask()
            took = round(time.monotonic() - started, 3)
        checked = events.Checked(
            task=task,
            subject=subject,
            environment=self.fingerprint,
            result=result,
            seconds=took,
            limits=limits,
        )
        self._journal.record(checked)
        self._journalled[task, subject].append(checked)
        return result


def _by_question(found: Iterable[events.Event]) -> dict[tuple[Task, str], list[events.Checked]]:
    answers: dict[tuple[Task, str], list[events.Checked]] = defaultdict(list)
    for event in found:
        if isinstance(event, events.Checked):
            answers[event.task, event.subject].append(event)
    return answers


def _still_holds(known: events.Checked, limits: tuple[float, int]) -> bool:
    """A crash is no result. A limit, or a search that found nothing, is one only at that limit."""
    if isinstance(known.result, dict):
        verdict = Verdict.model_validate(known.result)
        if verdict.interrupted:
            return False
        is_final = verdict.status.has_proof or (
            known.task == "check" and verdict.status is not Status.TIMEOUT
        )
    else:
        is_final = bool(known.result)
    if is_final or known.limits is None:
        return is_final
    return all(then >= now for then, now in zip(known.limits, limits, strict=True))


def frame(problem: Problem, statement: str, definitions: Iterable[Definition]) -> Obligation:
    """`statement`, after the user's context and the model's definitions."""
    return Obligation(
        statement=statement,
        context=problem.lean.context if problem.lean else "",
        definitions="\n\n".join(definition.lean for definition in definitions),
    )


def _plain(verdict: Verdict) -> JsonValue:
    return verdict.model_dump(mode="json", exclude_defaults=True)
