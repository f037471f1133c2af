"""One step of a run, checked again, or tried with the user's own proof."""

from pipeline.errors import InputError
from pipeline.formal import source
from pipeline.formal.hints import with_hints
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.proving.submission import LockedStep, Submission, locked_step, prove, submit
from pipeline.lean.check.obligation import Status, Verdict
from pipeline.proof.dag import Dag, Node
from pipeline.proof.evidence import KernelProof
from pipeline.proof.plan import step_id
from pipeline.runs import events
from pipeline.runs.ledger import Ledger


def node_named(dag: Dag, step: str) -> Node:
    node = dag.nodes.get(str(step_id(step.lower())))
    if node is None:
        raise InputError(f"the run has no step {step}. Its steps: {', '.join(dag.nodes)}.")
    return node


def step_named(ledger: Ledger, lean: JournalledLean, step: str) -> LockedStep:
    node = node_named(ledger.dag, step)
    locked = locked_step(lean, ledger.sample, node)
    if locked is None:
        why = node.unstated or "the run has not stated it yet"
        raise InputError(f"{node.id} has no locked Lean statement to check: {why}.")
    if not lean.reads_the_same(locked.statement, ledger.sample.all_definitions):
        raise InputError(f"{node.id} reads differently in today's Lean. Run `prove resume` first.")
    return locked


def recheck(lean: JournalledLean, locked: LockedStep) -> Verdict:
    """What Lean says now to the step's best proof so far or, with none, the goal that is left."""
    node, obligation = locked.node, locked.obligation
    last = node.proof or node.failure
    if node.refutation and node.refutation.lock == locked.statement.lock:
        last, obligation = node.refutation, obligation.negated
    proof = (last and last.proof) or "by\n  intros"
    helpers = source.in_namespace(node.id, last.helpers if last else "")
    verdict = lean.checker.check(obligation.with_proof(proof, helpers))
    if (
        verdict.status is Status.PROVED
        and isinstance(last, KernelProof)
        and last is node.refutation
    ):
        return verdict.model_copy(update={"status": Status.REFUTED, "witness": last.witness})
    return verdict


def try_own_proof(ledger: Ledger, lean: JournalledLean, locked: LockedStep, text: str) -> Verdict:
    """Journals the proof if the kernel accepts it. `text` is a term, tactics or whole theorems."""
    outcome = submit(lean, locked, Submission(source.tidy(text), "user"))
    if isinstance(outcome, Verdict):
        messages = with_hints(lean.checker, outcome.messages, locked.obligation)
        return outcome.model_copy(update={"messages": messages})
    lean.pin()
    ledger.record(events.Proved(**ledger.at(locked.node), proof=outcome))
    _renew(ledger, lean)
    used = tuple(outcome.uses)
    return Verdict(status=Status.PROVED, axioms=outcome.axioms, used=used, proof=outcome.proof)


def _renew(ledger: Ledger, lean: JournalledLean) -> None:
    """Checks again the proofs that were accepted in another environment."""
    for node in ledger.dag.nodes.values():
        old, locked = node.proof, locked_step(lean, ledger.sample, node)
        if old and locked and not ledger.dag.proof(node):
            unchanged = lean.reads_the_same(locked.statement, ledger.sample.all_definitions)
            outcome = prove(lean, locked, Submission.again(old))
            if unchanged and isinstance(outcome, KernelProof):
                ledger.record(events.Proved(**ledger.at(node), proof=outcome))
