"""What a counterexample indicts. The refutation stands unless a judge blames the translation."""

from pipeline.formal.proving.submission import LockedStep
from pipeline.formal.replies import Blame
from pipeline.models.asker import Asker, NoAnswer, Question
from pipeline.proof import format1
from pipeline.proof.evidence import KernelProof
from pipeline.proof.plan import ROOT
from pipeline.runs import events
from pipeline.runs.settings import Role


def record_refutation(
    asker: Asker, locked: LockedStep, refutation: KernelProof
) -> events.Retracted | None:
    """Journals it before the judge is asked, so that no stop or silence can lose it.

    If the translation is at fault, the result is the event that will withdraw it.
    """
    ledger, node = asker.ledger, locked.node
    refuted = events.Refuted(**ledger.at(node), refutation=refutation)
    is_given = node.id == ROOT and ledger.problem.lean
    if is_given or ledger.sample.approver(ledger.sample.statement_of(node.id)):
        ledger.record(refuted)
        return None
    if ledger.dag.refutation(node) is None:
        ledger.record(refuted.model_copy(update={"at_fault": None}))
    blame = _ask(asker, locked, refutation)
    if isinstance(blame, NoAnswer):
        return None
    if blame.at_fault != "translation":
        ledger.record(refuted.model_copy(update=dict(blame)))
        return None
    at = f" at {refutation.witness}" if refutation.witness else ""
    reason = f"Lean disproves `{locked.statement.text}`{at}, and the translation is at fault."
    reason = f"{reason} {blame.analysis}".strip()
    return events.Retracted(**ledger.at(node), reason=reason, overturns=True)


def _ask(asker: Asker, locked: LockedStep, refutation: KernelProof) -> Blame | NoAnswer:
    node, state = locked.node, asker.ledger.journal.state
    solution = state.start.solution if node.id != ROOT else None

    def check(blame: Blame) -> None:
        if blame.at_fault == "split" and solution is None:
            raise ValueError("`at_fault` must be `claim` or `translation`")

    written = (node.claim, locked.statement.text, refutation.witness)
    return asker.ask(
        Question(
            Role.VERIFIER,
            "blame",
            Blame,
            about=format1.subject(written, (locked.statement.printed, solution), state.is_format_1),
            values={"locked": locked, "witness": refutation.witness, "solution": solution},
            step=node.id,
            attempt=(node.revision, len(node.retractions)),
            check=check,
        )
    )
