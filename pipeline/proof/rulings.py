"""What goes wrong in a search, and what the Meta-Strategist rules on it."""

import re
from enum import StrEnum
from fractions import Fraction
from typing import Literal

from pipeline.proof.dag import Dag, Node
from pipeline.proof.data import Data
from pipeline.proof.evidence import Decision
from pipeline.proof.labels import unaudited_labels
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
        return self.kind == "answer" and answer is not None and _value(answer) == _value(self.text)


class Ruling(Data):
    analysis: str = ""
    action: Action
    step: StepId | None = None
    guidance: str = ""
    bans: tuple[Ban, ...] = ()
    without_code: bool = False


class Trouble(Data):
    kind: Literal["refutation", "deadlock", "blame", "proposal", "stall"]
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
    found = unaudited_labels(dag)
    root = dag.nodes[ROOT]
    if found[ROOT].accepted:
        return []
    blocking = [node for node in (*dag.support(root), root) if not found[node.id].accepted]
    return [trouble for node in blocking if (trouble := trouble_with(dag, node))]


def trouble_with(dag: Dag, node: Node) -> Trouble | None:
    """What is wrong with `node` itself, whatever its parents are worth."""
    kind: Literal["refutation", "deadlock", "blame", "proposal", "stall"]
    last = node.review.debate[-1] if node.review and not node.review.accepted else None
    if refutation := dag.refutation(node):
        witness = f" Counterexample: {refutation.witness}." if refutation.witness else ""
        kind, detail = "refutation", f"Lean proved the negation.{witness}"
    elif dag.proof(node) and not (dag.quoted and last and last.critical):
        return None
    elif last and last.decision is Decision.BLAME:
        kind, detail = "blame", f"The Verifier blames {last.blames}. {last.objection}"
    elif last and last.decision is Decision.REPLAN:
        kind, detail = "proposal", f"The Verifier proposes a new plan. {last.objection}"
    elif last:
        kind, detail = "deadlock", f"The Verifier's objection stood. {last.objection}"
    elif node.stalled:
        kind, detail = "stall", node.stalled
    else:
        return None
    claim = node.claim if node.id != ROOT else "The steps settle the problem."
    return Trouble(kind=kind, step=node.id, claim=claim, detail=detail)


def _value(answer: str) -> Fraction | str:
    """An answer without its typography, so that `$\\frac{1}{2}$` and `0.5` are one."""
    text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"\1/\2", answer)
    text = re.sub(r"\\boxed\{(.*)\}", r"\1", text)
    text = re.sub(r"\\[(),;!]|[\s$]|\.$", "", text).replace("−", "-")
    text = re.sub(r"^[A-Za-z]=", "", text)
    is_number = re.fullmatch(r"-?\d{1,99}(\.\d{1,99}|/[1-9]\d{0,99})?", text)
    return Fraction(text) if is_number else text.lower()
