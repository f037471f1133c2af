"""Takes locked statements to Lean: the engine first, then a model's proof with repair rounds."""

from dataclasses import dataclass, replace
from functools import partial

from pipeline.formal import source
from pipeline.formal.hints import with_hints
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.proving.submission import LockedStep, Submission, locked_step, prove, refute
from pipeline.formal.replies import Blame, ProofOffer
from pipeline.formal.stating.faithfulness import VACUOUS
from pipeline.formal.stating.root import state_root
from pipeline.formal.stating.steps import state_steps
from pipeline.lean.check.obligation import Status, Verdict
from pipeline.models.asker import Asker, NoAnswer, Question
from pipeline.models.backend import Pause
from pipeline.proof.dag import Node
from pipeline.proof.evidence import KernelProof, LeanFailure
from pipeline.proof.labels import Label, unaudited_labels
from pipeline.proof.plan import ROOT, Tag
from pipeline.runs import events
from pipeline.runs.ledger import Ledger
from pipeline.runs.settings import Role
from pipeline.threads import gather, spawn

# The kernel redoes a computation case by case, and no proof by a model would be quicker.
_ENGINE_TIME = {Tag.EASY: 0.5, Tag.HARD: 1, Tag.COMPUTE: 9}
_REFUSALS = {
    Status.REJECTED: "used something that is not permitted",
    Status.TIMEOUT: "reached the time or memory limit",
}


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
            state_steps(self.asker, self.lean)
            open_steps = filter(None, map(self._still_open, self.ledger.dag.nodes.values()))
            outcomes = gather(
                [spawn(partial(self._by_engine, locked)) for locked in open_steps], mild=Pause
            )
            # Journalled together, so that they are restated in one batch however the calls fell.
            retractions = [outcome for outcome in outcomes if outcome is not None]
            for retraction in retractions:
                self.ledger.record(retraction)
            if not retractions:
                return

    def by_model(self, node: Node) -> None:
        """Asks for a proof, and sends Lean's errors and goals back until the rounds run out."""
        locked = self._still_open(node)
        if locked is None:
            return
        repairs = self.ledger.settings.repair_rounds
        rounds = 1 + (repairs if node.step.tag is Tag.HARD else min(repairs, 1))
        failures: list[LeanFailure] = []
        reason = ""
        for number in range(rounds):
            offer = self._ask_for_proof(locked, failures, number)
            if isinstance(offer, NoAnswer) or not offer.proof:
                gave_up = (
                    offer.reason
                    if isinstance(offer, NoAnswer)
                    else f"The formaliser gave up. {offer.notes}"
                )
                reason = f"{reason} {gave_up}".strip()
                break
            outcome = submit(self.lean, locked, Submission(offer.proof, "model", offer.helpers))
            if isinstance(outcome, KernelProof):
                self.ledger.record(events.Proved(**self.ledger.at(node), proof=outcome))
                return
            refusal = _REFUSALS.get(outcome.status, "has errors")
            reason = f"Lean refused the model's proof: its last try {refusal}."
            messages = with_hints(self.lean.checker, outcome.messages)
            failures.append(
                LeanFailure(
                    reason=reason, proof=offer.proof, helpers=offer.helpers, messages=messages
                )
            )
        if self._by_patience(locked):
            return
        if missing := [name for name in node.step.depends_on if name not in locked.parents]:
            reason += f" It may need {', '.join(missing)}, for which there is no Lean statement."
        last = failures[-1] if failures else LeanFailure(reason=reason)
        failure = last.model_copy(update={"reason": reason})
        self.ledger.record(events.Unproved(**self.ledger.at(node), failure=failure))

    def bypass_unproved(self) -> None:
        """Lets the engine try at length to do without the steps that keep the root conditional."""
        dag = self.ledger.dag
        for node in (*dag.support(dag.nodes[ROOT]), dag.nodes[ROOT]):
            self.asker.checkpoint()
            dag, found = self.ledger.dag, unaudited_labels(self.ledger.dag)
            needs_unproved = any(not dag.proof(dag.nodes[name]) for name in dag.rests_on(node))
            if found[ROOT] is Label.CONDITIONAL and dag.proof(node) and needs_unproved:
                sound = [name for name in node.step.depends_on if found[name] is Label.VERIFIED]
                freed = replace(node, step=node.step.model_copy(update={"depends_on": sound}))
                if locked := locked_step(self.lean, self.ledger.sample, freed):
                    self._by_patience(locked)

    def _still_open(self, node: Node) -> LockedStep | None:
        dag = self.ledger.dag
        if dag.proof(node) or dag.refutation(node) or node.failure:
            return None
        return locked_step(self.lean, self.ledger.sample, node)

    def _by_engine(self, locked: LockedStep) -> events.Retracted | None:
        self.asker.checkpoint()
        node = locked.node
        if any(self._record_proof(locked, submission) for submission in self._at_hand(node)):
            return None
        seconds = self.ledger.settings.engine_seconds * _ENGINE_TIME[node.step.tag]
        verdict = self.lean.attempt(locked.obligation, seconds)
        found = Submission(
            verdict.proof or "", "engine", verdict.helpers, verdict.technique, verdict.witness
        )
        fault = None
        if verdict.status is Status.VACUOUS and not self._may_be_impossible(node):
            fault = VACUOUS
        elif verdict.status in (Status.PROVED, Status.VACUOUS):
            self._record_proof(locked, found)
        elif verdict.status is Status.REFUTED and (refutation := refute(self.lean, locked, found)):
            fault = self._mistranslation(locked, refutation)
            if fault is None:
                self.ledger.record(events.Refuted(**self.ledger.at(node), refutation=refutation))
        return events.Retracted(**self.ledger.at(node), reason=fault) if fault else None

    def _by_patience(self, locked: LockedStep) -> bool:
        """The engine once more, with the time that a computation has had from the start."""
        if locked.node.step.tag is Tag.COMPUTE:
            return False
        seconds = self.ledger.settings.engine_seconds * _ENGINE_TIME[Tag.COMPUTE]
        verdict = self.lean.attempt(locked.obligation, seconds, long=True)
        found = Submission(verdict.proof or "", "engine", verdict.helpers, verdict.technique)
        return verdict.status is Status.PROVED and self._record_proof(locked, found)

    def _at_hand(self, node: Node) -> list[Submission]:
        """A proof from before the environment or a statement changed, and the user's own."""
        old, block = node.proof, self.ledger.problem.lean
        found = [Submission.again(old)] if old else []
        if node.id == ROOT and block and block.proof:
            found.append(Submission(block.proof, "user"))
        return found

    def _record_proof(self, locked: LockedStep, submission: Submission) -> bool:
        outcome = prove(self.lean, locked, submission)
        if isinstance(outcome, KernelProof):
            self.ledger.record(events.Proved(**self.ledger.at(locked.node), proof=outcome))
        return isinstance(outcome, KernelProof)

    def _may_be_impossible(self, node: Node) -> bool:
        plan = self.ledger.sample.plan
        scopes = plan.enclosing(node.step.scope) if plan else ()
        return any(scope.kind.may_be_impossible for scope in scopes)

    def _mistranslation(self, locked: LockedStep, refutation: KernelProof) -> str | None:
        """Why the counterexample may indict the translation. None if it indicts the claim."""
        if locked.node.id == ROOT and self.ledger.problem.lean:
            return None
        blame = self.asker.ask(
            Question(
                Role.VERIFIER,
                "blame",
                Blame,
                about=(locked.node.claim, locked.statement.text, refutation.witness),
                values={"locked": locked, "witness": refutation.witness},
                step=locked.node.id,
                attempt=(locked.node.revision, len(locked.node.retractions)),
            )
        )
        disproof = f"Lean disproves `{locked.statement.text}`"
        disproof += f" at {refutation.witness}" if refutation.witness else ""
        if isinstance(blame, NoAnswer):
            return f"{disproof}, and it is unknown if the claim is false too. {blame.reason}"
        if blame.at_fault == "translation":
            return f"{disproof}, and the translation is at fault. {blame.analysis}".strip()
        return None

    def _ask_for_proof(
        self, locked: LockedStep, failures: list[LeanFailure], number: int
    ) -> ProofOffer | NoAnswer:
        return self.asker.ask(
            Question(
                Role.FORMALISER,
                "prove",
                ProofOffer,
                about=(locked.node.claim, locked.obligation),
                values={"locked": locked, "failures": failures},
                step=locked.node.id,
                attempt=(locked.node.revision, number),
            )
        )


def submit(
    lean: JournalledLean, locked: LockedStep, submission: Submission
) -> KernelProof | Verdict:
    """Checks a proof that may be a term, or tactics that lack their `by`."""
    outcome = prove(lean, locked, submission)
    if isinstance(outcome, Verdict) and not source.is_plainly_a_term(submission.proof):
        return prove(lean, locked, replace(submission, proof=source.as_tactics(submission.proof)))
    return outcome
