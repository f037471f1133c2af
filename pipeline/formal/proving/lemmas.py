"""Deals with the holes of one proof: a lemma that is known, then the engine, then a model."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from pipeline.formal.journalled import JournalledLean
from pipeline.formal.proving.assembly import as_proved, lemma_name, lemma_obligation
from pipeline.formal.proving.assignment import ENGINE_TIME, Assignment, Pursuit
from pipeline.formal.proving.submission import Submission, embeddable, hypotheses_needed
from pipeline.lean.check.holes import Hole, Skeleton
from pipeline.lean.check.obligation import Obligation, Status, Verdict
from pipeline.models.backend import Pause
from pipeline.proof.lemmas import LemmaProof
from pipeline.proof.plan import Tag
from pipeline.runs import events
from pipeline.runs.ledger import Ledger
from pipeline.threads import gather, spawn


@dataclass(frozen=True)
class Fate:
    """What became of one hole."""

    hole: Hole
    status: Literal["proved", "false", "open"]
    proof: LemmaProof | None = None
    remark: str = ""
    calls: int = 0


def check_lemma(lean: JournalledLean, obligation: Obligation, submission: Submission) -> Verdict:
    return embeddable(lean.check(submission.into(obligation)))


@dataclass(frozen=True)
class Lemmas:
    """The lemmas that one proof of `parent` needs."""

    ledger: Ledger
    lean: JournalledLean
    parent: Assignment
    skeleton: Skeleton

    def without_a_model(self) -> list[Fate]:
        holes = {lemma_name(hole): hole for hole in self.skeleton.holes if can_be_lemma(hole)}
        for hole in holes.values():
            self._raise(hole)
        return gather([spawn(partial(self._by_engine, hole)) for hole in holes.values()], Pause)

    def with_a_model(
        self, fates: list[Fate], pursue: Callable[[Assignment], Pursuit], calls: int
    ) -> list[Fate]:
        """Each open lemma gets an equal share of `calls`, so none depends on how another fares."""
        share = calls // max(sum(fate.status == "open" for fate in fates), 1)

        def one(fate: Fate) -> Fate:
            return self._by_model(fate.hole, pursue, share) if fate.status == "open" else fate

        return gather([spawn(partial(one, fate)) for fate in fates], Pause)

    def _obligation(self, hole: Hole, absurd: bool = False) -> Obligation:
        return lemma_obligation(self.parent.obligation, hole, absurd)

    def _raise(self, hole: Hole) -> None:
        name, origin = lemma_name(hole), self.parent.origin
        known = self.ledger.journal.state.lemmas.get(name)
        if known is None or origin not in known.origins:
            statement = hole.statement or ""
            self.ledger.record(events.LemmaRaised(name=name, statement=statement, origin=origin))

    def _known(self, hole: Hole) -> Fate | None:
        """A proof from anywhere in the run, if Lean accepts it here too."""
        for proof in self.ledger.journal.state.lemmas[lemma_name(hole)].proofs:
            here = as_proved(self.parent.obligation, hole, proof)
            if self.lean.check(here).status is Status.PROVED:
                # A resumed run must not get back the calls that it has spent.
                calls = proof.calls if proof.step == self.parent.origin.step else 0
                return Fate(hole, "proved", proof, calls=calls)
        return None

    def _by_engine(self, hole: Hole) -> Fate:
        if known := self._known(hole):
            return known
        seconds = self.ledger.settings.engine_seconds * ENGINE_TIME[Tag.EASY]
        found = self.lean.attempt(self._obligation(hole), seconds, "hole_attempt")
        if found.status is Status.REFUTED:
            return self._refuted(hole, found.witness)
        if found.status is Status.VACUOUS:
            absurd = self.lean.attempt(self._obligation(hole, absurd=True), seconds, "hole_attempt")
            found = absurd if absurd.status in (Status.PROVED, Status.VACUOUS) else found
        if found.status in (Status.PROVED, Status.VACUOUS):
            return self._proved(hole, Submission.of_engine(found))
        return Fate(hole, "open")

    def _by_model(self, hole: Hole, pursue: Callable[[Assignment], Pursuit], calls: int) -> Fate:
        name, obligation, origin = lemma_name(hole), self._obligation(hole), self.parent.origin
        assignment = Assignment(
            name,
            about=(hole.shape, obligation.definitions),
            obligation=obligation,
            check=partial(check_lemma, self.lean, obligation),
            origin=origin.model_copy(update={"above": (*origin.above, name)}),
            rounds=1 + self.ledger.settings.repair_rounds,
            calls=calls,
            revision=self.parent.revision,
            prose=self.parent.prose,
            queries=self.parent.queries,
            needed_by=f"{self.skeleton.helpers}\n\n{self.skeleton.proof}".strip(),
        )
        # Whoever holds a lock waits only for deeper ones, so no two can wait for each other.
        with self.lean.lemma_locks[name, len(origin.above)]:
            if known := self._known(hole):
                return known
            pursuit = pursue(assignment)
            if pursuit.proof:
                return self._proved(hole, pursuit.proof, pursuit.calls)
        if pursuit.failure:
            remark = "\n".join([pursuit.failure.reason, *pursuit.failure.messages[:1]])
            return Fate(hole, "open", remark=remark[:1500], calls=pursuit.calls)
        return replace(self._refuted(hole, None), calls=pursuit.calls)

    def _proved(self, hole: Hole, submission: Submission, calls: int = 0) -> Fate:
        """A proof that also proves `False` is kept as that, for the step's own check to see."""
        for absurd in (True, False):
            obligation = submission.into(self._obligation(hole, absurd))
            verdict = self.lean.check(obligation)
            if verdict.status is Status.PROVED:
                proof = LemmaProof(
                    proof=submission.proof,
                    helpers=submission.helpers,
                    uses=tuple(sorted(hypotheses_needed(self.lean, obligation, verdict)[0])),
                    author=submission.author,
                    absurd=absurd,
                    step=self.parent.origin.step,
                    calls=calls,
                )
                self.ledger.record(events.LemmaProved(name=lemma_name(hole), proof=proof))
                return Fate(hole, "proved", proof, calls=calls)
        return Fate(hole, "open", calls=calls)

    def _refuted(self, hole: Hole, witness: str | None) -> Fate:
        name = lemma_name(hole)
        if not self.ledger.journal.state.lemmas[name].is_false:
            self.ledger.record(events.LemmaRefuted(name=name, counterexample=witness))
        return Fate(hole, "false", remark=f"Counterexample: {witness}." if witness else "")


def can_be_lemma(hole: Hole) -> bool:
    return hole.statement is not None and not hole.is_value


def report(fate: Fate) -> str:
    """For the author of the proof that has the hole."""
    said = {
        "proved": "This part is proved now. Leave it as `sorry`, and it is filled again",
        "false": "Lean proved that this part is false",
        "open": "This part is still open",
    }
    return f"{said[fate.status]}:\n{fate.hole.statement}\n{fate.remark}".strip()
