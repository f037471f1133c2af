"""What goes wrong in a search, and what the Meta-Strategist rules on it."""

from enum import StrEnum
from typing import Literal

from pipeline.proof.answers import same_spelling
from pipeline.proof.dag import Dag, Node
from pipeline.proof.data import Data
from pipeline.proof.evidence import Decision, Disproof
from pipeline.proof.labels import Label, provisional_labels, standing_objection
from pipeline.proof.plan import ROOT, StepId, Text


class Action(StrEnum):
    CONTINUE = "continue"
    TRACE_BACK = "trace_back"
    REPLAN = "replan"
    ABORT = "abort"


class Ban(Data):
    kind: Literal["direction", "answer"]
    text: Text
    reason: str = ""

    def forbids(self, answer: str | None) -> bool:
        return self.kind == "answer" and answer is not None and same_spelling(answer, self.text)


class Ruling(Data):
    analysis: str = ""
    action: Action
    step: StepId | None = None
    guidance: str = ""
    bans: tuple[Ban, ...] = ()
    without_code: bool = False


TroubleKind = Literal["refutation", "deadlock", "blame", "proposal", "stall", "unproved"]


class Trouble(Data):
    kind: TroubleKind
    step: str
    claim: str
    detail: str


class Consultation(Data):
    plan: int
    sketch: str
    answer: str | None
    troubles: tuple[Trouble, ...]
    ruling: Ruling


def troubles(dag: Dag) -> list[Trouble]:
    """What keeps the root from being accepted, earliest first."""
    found = provisional_labels(dag)
    root = dag.nodes[ROOT]
    if found[ROOT].accepted:
        return []
    blocking = [node for node in (*dag.support(root), root) if not found[node.id].accepted]
    return [trouble for node in blocking if (trouble := trouble_with(dag, node))]


def trouble_with(dag: Dag, node: Node) -> Trouble | None:
    """What is wrong with `node` itself, whatever its parents are worth."""
    kind: TroubleKind
    objection = standing_objection(dag, node)
    if disproof := dag.disproof(node):
        kind, detail = "refutation", _disproved(dag, node, disproof)
    elif objection and objection.decision is Decision.BLAME:
        kind, detail = "blame", f"The Verifier blames {objection.blames}. {objection.objection}"
    elif objection and objection.decision is Decision.REPLAN:
        kind, detail = "proposal", f"The Verifier proposes a new plan. {objection.objection}"
    elif objection:
        kind, detail = "deadlock", f"The Verifier's objection stood. {objection.objection}"
    elif node.stalled and (dag.quoted or not dag.proof(node)):
        kind, detail = "stall", node.stalled
    else:
        return None
    return _trouble(kind, node, detail)


def holding_back(dag: Dag, required: Label) -> list[Node]:
    """The steps of an accepted solution that Lean must still prove, for the `required` label."""
    root, label = dag.nodes[ROOT], provisional_labels(dag)[ROOT]
    wants_lean = required in (Label.VERIFIED, Label.CONDITIONAL)
    if label.meets(required) or not (wants_lean and label.accepted and root.statement):
        return []
    needed = (*dag.support(root), root) if required is Label.VERIFIED else (root,)
    return [node for node in needed if not dag.proof(node)]


def unproved(node: Node) -> Trouble:
    if node.failure:
        goals = "\n".join(node.failure.messages)[:2000]
        return _trouble(
            "unproved", node, f"Lean has no proof. {node.failure.reason}\n{goals}".strip()
        )
    return _trouble("unproved", node, f"It has no Lean statement: {node.unstated}")


def _trouble(kind: TroubleKind, node: Node, detail: str) -> Trouble:
    claim = node.claim if node.id != ROOT else "The steps settle the problem."
    return Trouble(kind=kind, step=node.id, claim=claim, detail=detail)


def _disproved(dag: Dag, node: Node, disproof: Disproof) -> str:
    said = ["Lean proved the negation."]
    if witness := disproof.proof.witness:
        said.append(f"Counterexample: {witness}.")
    if not dag.refutation(node):
        said.append(f"That was of the same claim, stated as `{disproof.statement.text}`.")
    if dag.proof(node):
        said.append("Lean also proved this statement of it, so one of the two is mistranslated.")
    if disproof.at_fault is None:
        said.append("No judge has said whether only the translation is at fault.")
    elif disproof.at_fault == "split":
        said.append(f"But this claim is not what the author wrote. {disproof.analysis}".strip())
    return " ".join(said)
