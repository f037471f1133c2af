"""A run's access to the checker and the engine. Their results are journalled, and never redone."""

import time
from collections.abc import Callable, Iterable
from typing import Literal

from pydantic import JsonValue

from pipeline import engine
from pipeline.lean.checker import Checker
from pipeline.lean.obligation import Description, Obligation, Status, Verdict
from pipeline.proof.data import digest
from pipeline.proof.evidence import Definition, Statement
from pipeline.proof.problem import Problem
from pipeline.runs import events
from pipeline.runs.journal import Journal

Task = Literal["check", "attempt", "vacuous", "instance"]


class Kernel:
    def __init__(
        self, journal: Journal, checker: Checker, recording: Iterable[events.Event] = ()
    ) -> None:
        """With the `recording` of a replayed run, the engine takes the path that it took there."""
        self.checker = checker
        self.audited: set[str] = set()
        """Each Proof.lean that passed in this process. A journal's word for that is not taken."""
        self._journal = journal
        self._recorded = {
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

    def attempt(self, obligation: Obligation, seconds: float) -> Verdict:
        def search() -> JsonValue:
            if (recorded := self._recorded.get(("attempt", digest(obligation)))) is not None:
                verdict = Verdict.model_validate(recorded)
                if self._stands(obligation, verdict):
                    return recorded
            if seconds == 0:
                return _plain(Verdict(status=Status.FAILED))
            return _plain(engine.attempt(self.checker, obligation, seconds))

        return Verdict.model_validate(self._once("attempt", obligation, search))

    def vacuous(self, obligation: Obligation, seconds: float) -> bool:
        def search() -> JsonValue:
            recorded = self._recorded.get(("vacuous", digest(obligation)))
            return (
                engine.vacuous(self.checker, obligation, seconds) if recorded is None else recorded
            )

        return bool(self._once("vacuous", obligation, search))

    def instance(self, obligation: Obligation, seconds: float) -> str | None:
        found = self._once(
            "instance", obligation, lambda: engine.instance(self.checker, obligation, seconds)
        )
        return None if found is None else str(found)

    def _stands(self, obligation: Obligation, recorded: Verdict) -> bool:
        """A recorded failure is taken as it is. A recorded proof must pass the kernel again."""
        if recorded.status not in (Status.PROVED, Status.REFUTED, Status.VACUOUS):
            return True
        claim = negated(obligation) if recorded.status is Status.REFUTED else obligation
        again = claim.model_copy(update={"proof": recorded.proof, "helpers": recorded.helpers})
        return self.check(again).status is Status.PROVED

    def _once(self, task: Task, obligation: Obligation, ask: Callable[[], JsonValue]) -> JsonValue:
        subject, environment = digest(obligation), self.fingerprint
        for event in self._journal.events:
            known = isinstance(event, events.Checked) and event.subject == subject and event
            if known and (known.task, known.environment) == (task, environment):
                return known.result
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
