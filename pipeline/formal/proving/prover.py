"""Takes locked statements to Lean: the engine first, and then a model."""

from dataclasses import dataclass, replace
from functools import partial

from pipeline.formal.journalled import JournalledLean
from pipeline.formal.proving.assignment import ENGINE_TIME, Assignment
from pipeline.formal.proving.blame import record_refutation
from pipeline.formal.proving.loop import ProofLoop
from pipeline.formal.proving.submission import (
    LockedStep,
    Submission,
    locked_step,
    prove,
    refute,
)
from pipeline.formal.stating.mechanical import VACUOUS
from pipeline.formal.stating.root import state_root
from pipeline.formal.stating.steps import state_steps
from pipeline.lean.check.obligation import Status, Verdict
from pipeline.models.asker import Asker
from pipeline.models.backend import Pause
from pipeline.proof.dag import Node
from pipeline.proof.evidence import LeanFailure
from pipeline.proof.labels import Label, provisional_labels
from pipeline.proof.lemmas import Origin
from pipeline.proof.plan import ROOT, Tag
from pipeline.runs import events
from pipeline.runs.ledger import Ledger
from pipeline.threads import gather, spawn


@dataclass(frozen=True)
class Prover:
    asker: Asker
    lean: JournalledLean

    @property
    def ledger(self) -> Ledger:
        return self.asker.ledger

    def lock_and_try(self) -> None:
        """Locks all that can be stated and lets the engine try it, redoing what it shows up."""
        while True:
            state_root(self.asker, self.lean)
            if self.ledger.journal.state.awaits_approval(self.ledger.sample):
                raise Pause("a person is to approve the problem's statement")
            stated = self.ledger.sample.root
            state_steps(self.asker, self.lean)
            if stated and self.ledger.sample.root is None:
                continue
            tries = [spawn(partial(self._first_try, n)) for n in self.ledger.dag.nodes.values()]
            # Journalled together, so that they are restated in one batch however the calls fell.
            retractions = list(filter(None, gather(tries, mild=Pause)))
            for retraction in retractions:
                self.ledger.record(retraction)
            if not retractions:
                return

    def by_model(self, node: Node) -> None:
        """The usual rounds of a model's proof and its repairs, and then the engine at length."""
        locked = self._still_open(node)
        if locked and not self.ledger.dag.disproof(node):
            repairs = self.ledger.settings.repair_rounds
            self._pursue(locked, 1 + (repairs if node.step.tag is Tag.HARD else min(repairs, 1)))

    def persist(self, node: Node) -> None:
        """Spends what is left of the budget of a step that has had its usual rounds."""
        self.asker.checkpoint()
        locked = locked_step(self.lean, self.ledger.sample, node)
        if locked and node.failure and not (node.failure.final or node.failure.vacuous):
            self._pursue(locked, self.ledger.settings.proof_calls, final=True)

    def _pursue(self, locked: LockedStep, rounds: int, final: bool = False) -> None:
        node = locked.node
        pursuit = ProofLoop(self.asker, self.lean).pursue(self._assignment(locked, rounds))
        if pursuit.proof and self._record_proof(locked, pursuit.proof) is Status.PROVED:
            return
        if refutation := pursuit.disproof and refute(self.lean, locked, pursuit.disproof):
            if retraction := record_refutation(self.asker, locked, refutation):
                self.ledger.record(retraction)
            return
        failure = pursuit.failure or LeanFailure(
            reason="The model's proof can't stand in Proof.lean."
        )
        # Once a proof has shown the hypotheses to be contradictory, no other proof may count.
        if not failure.vacuous and self._long_try(locked):
            return
        failure = failure.model_copy(update={"final": final})
        if missing := [name for name in node.step.depends_on if name not in locked.parents]:
            needs = f"It may need {', '.join(missing)}, for which there is no Lean statement."
            failure = failure.model_copy(update={"reason": f"{failure.reason} {needs}"})
        self.ledger.record(events.Unproved(**self.ledger.at(node), failure=failure))

    def bypass_unproved(self) -> None:
        """Lets the engine try at length to do without the steps that keep the root conditional."""
        dag = self.ledger.dag
        for node in (*dag.support(dag.nodes[ROOT]), dag.nodes[ROOT]):
            self.asker.checkpoint()
            dag, found = self.ledger.dag, provisional_labels(self.ledger.dag)
            needs_unproved = any(not dag.proof(dag.nodes[name]) for name in dag.rests_on(node))
            if found[ROOT] is Label.CONDITIONAL and dag.proof(node) and needs_unproved:
                sound = [name for name in node.step.depends_on if found[name] is Label.VERIFIED]
                freed = replace(node, step=node.step.model_copy(update={"depends_on": sound}))
                if locked := locked_step(self.lean, self.ledger.sample, freed):
                    self._long_try(locked)

    def _still_open(self, node: Node) -> LockedStep | None:
        dag = self.ledger.dag
        if dag.kernel_evidence(node) or node.failure:
            return None
        return locked_step(self.lean, self.ledger.sample, node)

    def _first_try(self, node: Node) -> events.Retracted | None:
        """What is at hand, and then the engine."""
        self.asker.checkpoint()
        dag = self.ledger.dag
        locked = locked_step(self.lean, self.ledger.sample, node)
        refutation, disproof = dag.refutation(node), dag.disproof(node)
        if locked and refutation and disproof and disproof.at_fault is None:
            return record_refutation(self.asker, locked, refutation)
        if locked is None or self._still_open(node) is None:
            return None
        for submission in self._at_hand(node):
            status = self._record_proof(locked, submission)
            if status is not Status.FAILED:
                return self._retraction_if_vacuous(locked, status)
        seconds = self.ledger.settings.engine_seconds * ENGINE_TIME[node.step.tag]
        return self._take(locked, self.lean.attempt(locked.obligation, seconds))

    def _long_try(self, locked: LockedStep) -> bool:
        """The engine once more, with the time of a computation. Whether it decided anything."""
        node = locked.node
        if node.step.tag is Tag.COMPUTE:
            return False
        seconds = self.ledger.settings.engine_seconds * ENGINE_TIME[Tag.COMPUTE]
        found = self.lean.attempt(locked.obligation, seconds, "long_attempt")
        if retraction := self._take(locked, found):
            self.ledger.record(retraction)
        dag = self.ledger.dag
        return bool(retraction or dag.proof(dag.nodes[node.id]) or dag.disproof(node))

    def _take(self, locked: LockedStep, found: Verdict) -> events.Retracted | None:
        """Journals what the engine found, or returns the event that withdraws the statement."""
        submission = Submission.of_engine(found)
        if found.status is Status.REFUTED:
            refutation = refute(self.lean, locked, submission)
            return record_refutation(self.asker, locked, refutation) if refutation else None
        if found.status is Status.VACUOUS and not locked.may_be_impossible:
            return self._retraction_if_vacuous(locked, found.status)
        if found.status in (Status.PROVED, Status.VACUOUS):
            return self._retraction_if_vacuous(locked, self._record_proof(locked, submission))
        return None

    def _retraction_if_vacuous(self, locked: LockedStep, status: Status) -> events.Retracted | None:
        retraction = events.Retracted(**self.ledger.at(locked.node), reason=VACUOUS)
        return retraction if status is Status.VACUOUS else None

    def _at_hand(self, node: Node) -> list[Submission]:
        """A proof from before the environment or a statement changed, and the user's own."""
        old, block = node.proof, self.ledger.problem.lean
        found = [Submission.again(old)] if old else []
        if node.id == ROOT and block and block.proof:
            found.append(Submission(block.proof, "user"))
        return found

    def _record_proof(self, locked: LockedStep, submission: Submission) -> Status:
        """`proved`, `vacuous`, or else `failed`."""
        outcome = prove(self.lean, locked, submission)
        if isinstance(outcome, Verdict):
            return outcome.status if outcome.status is Status.VACUOUS else Status.FAILED
        self.ledger.record(events.Proved(**self.ledger.at(locked.node), proof=outcome))
        return Status.PROVED

    def _assignment(self, locked: LockedStep, rounds: int) -> Assignment:
        def check(submission: Submission) -> Verdict:
            outcome = prove(self.lean, locked, submission)
            return outcome if isinstance(outcome, Verdict) else Verdict(status=Status.PROVED)

        ledger, node = self.ledger, locked.node
        own = ledger.problem.lean and node.id == ROOT and ledger.problem.lean.proof
        return Assignment(
            node.id,
            about=(node.claim, locked.obligation),
            obligation=locked.obligation,
            check=check,
            origin=Origin(sample=ledger.index, plan=ledger.sample.number, step=node.id),
            rounds=rounds,
            calls=ledger.settings.proof_calls,
            revision=node.revision,
            prose=node.argument.prose if node.argument else "",
            draft=Submission(own, "user") if own else None,
        )
