"""`prove check RUN --step ID`: one step checked again, or tried with the user's own proof."""

from dataclasses import dataclass
from pathlib import Path

from pipeline.formal.composing.audit import audit_sample, require_environment
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.proving.own_proof import recheck, step_named, try_own_proof
from pipeline.formal.proving.submission import LockedStep
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Status, Verdict
from pipeline.proof.labels import Label, labels
from pipeline.runs.journal import Journal
from pipeline.runs.ledger import Ledger
from pipeline.solve.publish import publish


@dataclass(frozen=True)
class StepCheck:
    locked: LockedStep
    verdict: Verdict
    label: Label
    changed: dict[str, Label]
    """The new label of each step that the user's proof raised."""


def check_step(run: Path, step: str, proof: str | None, checker: Checker) -> StepCheck:
    """An accepted `proof` is journalled and audited. Without one, the run is left as it is."""
    with Journal(run, read_only=proof is None) as journal:
        require_environment(journal.state, checker)
        ledger, lean = Ledger(journal, journal.state.best_index), JournalledLean(journal, checker)
        locked, before = step_named(ledger, lean, step), labels(ledger.dag)
        if proof is None:
            verdict = recheck(lean, locked)
        else:
            verdict = try_own_proof(ledger, lean, locked, proof)
            if verdict.status is Status.PROVED:
                audit_sample(ledger, lean)
            publish(run, journal.state)
        after = labels(ledger.dag)
    changed = {name: label for name, label in after.items() if label is not before[name]}
    return StepCheck(locked, verdict, after[locked.node.id], changed)
