"""Turns a proof's text into kernel evidence. No other code makes a `KernelProof`."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from pipeline.formal import source
from pipeline.formal.journalled import JournalledLean
from pipeline.lean.check.checker import FROM_FALSE
from pipeline.lean.check.obligation import Hypothesis, Obligation, Status, Verdict
from pipeline.lean.check.theorem import readings_of_proof
from pipeline.proof.dag import Node
from pipeline.proof.evidence import KernelProof, ProofAuthor, Statement
from pipeline.runs.state import Sample

AGAINST_FALSE_SECONDS = 20
_VACUOUS = Verdict(status=Status.VACUOUS, messages=(FROM_FALSE,))


@dataclass(frozen=True)
class Submission:
    proof: str
    author: ProofAuthor
    helpers: str = ""
    technique: str | None = None
    witness: str | None = None

    def into(self, obligation: Obligation) -> Obligation:
        return obligation.with_proof(self.proof, self.helpers)

    @classmethod
    def again(cls, old: KernelProof) -> "Submission":
        return cls(old.proof, old.author, old.helpers, old.technique, old.witness)

    @classmethod
    def of_engine(cls, found: Verdict) -> "Submission":
        return cls(found.proof or "", "engine", found.helpers, found.technique, found.witness)


@dataclass(frozen=True)
class LockedStep:
    """A locked statement, with the parents that reach its proof as hypotheses."""

    node: Node
    statement: Statement
    parents: dict[str, Statement]
    obligation: Obligation
    may_be_impossible: bool
    """Whether it stands in a case or under an assumption that is there to be contradicted."""


def locked_step(lean: JournalledLean, sample: Sample, node: Node) -> LockedStep | None:
    if node.statement is None:
        return None
    nodes = sample.dag.nodes
    parents = {name: s for name in node.step.depends_on if (s := nodes[name].statement)}
    hypotheses = tuple(Hypothesis(name=name, statement=s.text) for name, s in parents.items())
    obligation = lean.obligation(node.statement.text, sample.all_definitions)
    scopes = sample.plan.enclosing(node.step.scope) if sample.plan else ()
    return LockedStep(
        node,
        node.statement,
        parents,
        obligation.model_copy(update={"hypotheses": hypotheses}),
        may_be_impossible=any(scope.kind.may_be_impossible for scope in scopes),
    )


def readings(lean: JournalledLean, obligation: Obligation, sent: Submission) -> list[Submission]:
    """The ways to read a text that may be a term, bare tactics, or whole theorems."""
    return [
        replace(sent, proof=each.proof, helpers=source.joined(sent.helpers, each.helpers))
        for each in readings_of_proof(lean.checker, obligation, sent.proof)
    ]


def submit(
    lean: JournalledLean, locked: LockedStep, submission: Submission
) -> KernelProof | Verdict:
    """As `prove`, for a text that may also be bare tactics, or whole theorems."""
    for reading in readings(lean, locked.obligation, submission):
        outcome = prove(lean, locked, reading)
        if isinstance(outcome, KernelProof) or outcome.status is Status.VACUOUS:
            break
    return outcome


def prove(
    lean: JournalledLean, locked: LockedStep, submission: Submission
) -> KernelProof | Verdict:
    """The evidence, or the verdict that refuses it."""
    if locked.statement.lock in locked.node.vacuous_locks:
        return _VACUOUS
    obligation = _filled(locked.obligation, locked, submission)
    verdict = _check(lean, locked, obligation)
    if verdict.status is not Status.PROVED:
        return verdict
    seconds = AGAINST_FALSE_SECONDS + 3 * verdict.seconds
    if not locked.may_be_impossible and (
        verdict.from_false or lean.proves_false(obligation, seconds)
    ):
        return _VACUOUS
    uses, verdict = hypotheses_needed(lean, obligation, verdict)
    return _evidence(lean, locked, submission, verdict, uses)


def refute(lean: JournalledLean, locked: LockedStep, submission: Submission) -> KernelProof | None:
    verdict = _check(lean, locked, _filled(locked.obligation.negated, locked, submission))
    accepted = verdict.status is Status.PROVED
    return _evidence(lean, locked, submission, verdict, ()) if accepted else None


def hypotheses_needed(
    lean: JournalledLean, obligation: Obligation, accepted: Verdict
) -> tuple[set[str], Verdict]:
    """Proof.lean offers a proof only these parents, so it must be accepted without the others.

    One that a proof names to no effect, as in `simp [S2]`, is needed too.
    """
    needed = {each.name for each in obligation.hypotheses}
    idle = needed - set(accepted.used)
    for spare in (idle, *({name} for name in sorted(idle) if len(idle) > 1)):
        if spare & needed:
            fewer = tuple(each for each in obligation.hypotheses if each.name in needed - spare)
            again = lean.check(obligation.model_copy(update={"hypotheses": fewer}))
            if again.status is Status.PROVED:
                needed, accepted = needed - spare, again
    return needed, accepted


def embeddable(verdict: Verdict, own_scopes: tuple[str, ...] = ()) -> Verdict:
    """The checker's verdict, unless the helpers could not stand in a larger file as they are."""
    if verdict.status is not Status.PROVED:
        return verdict
    if verdict.idle_sorry:
        return verdict.model_copy(update={"status": Status.REJECTED})
    if verdict.open_scopes != own_scopes:
        message = "helpers: error: close each `namespace` and `section` that you open"
        return Verdict(status=Status.FAILED, messages=(message,))
    return verdict


def _filled(obligation: Obligation, locked: LockedStep, submission: Submission) -> Obligation:
    helpers = source.in_namespace(locked.node.id, submission.helpers)
    return obligation.with_proof(submission.proof, helpers)


def _check(lean: JournalledLean, locked: LockedStep, obligation: Obligation) -> Verdict:
    verdict = lean.check(obligation)
    verdict = verdict.model_copy(update={"messages": source.at_own_lines(verdict.messages)})
    return embeddable(verdict, (source.namespace_of(locked.node.id),) if obligation.helpers else ())


def _evidence(
    lean: JournalledLean,
    locked: LockedStep,
    submission: Submission,
    verdict: Verdict,
    uses: Collection[str],
) -> KernelProof:
    return KernelProof(
        lock=locked.statement.lock,
        environment=lean.fingerprint,
        uses={name: parent.lock for name, parent in locked.parents.items() if name in uses},
        axioms=verdict.axioms,
        imports=verdict.imports,
        **vars(submission),
    )
