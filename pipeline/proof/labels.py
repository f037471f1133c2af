"""The one place that decides what a step's evidence is worth."""

from collections.abc import Sequence
from enum import StrEnum

from pipeline.proof.dag import Dag, Node
from pipeline.proof.plan import ROOT


class Label(StrEnum):
    """Strongest first."""

    VERIFIED = "verified"
    CONDITIONAL = "conditional"
    COMPUTED = "computed"
    REVIEWED = "reviewed"
    OPEN = "open"
    REJECTED = "rejected"
    REFUTED = "refuted"

    @property
    def weakness(self) -> int:
        return list(Label).index(self)

    @property
    def accepted(self) -> bool:
        return self.weakness < Label.OPEN.weakness


def label(dag: Dag, node: Node, used: Sequence[Label]) -> Label:
    """What the evidence for `node` is worth, given the labels of the steps that it rests on."""
    if dag.refutation(node):
        # A wrong answer says nothing against the problem.
        return Label.OPEN if node.statement and node.statement.answer else Label.REFUTED
    if not all(parent.accepted for parent in used):
        return Label.OPEN
    review = node.review
    if dag.quoted and review and review.debate[-1].critical:
        # A true claim does not excuse a false line in someone else's proof of it.
        return Label.REJECTED
    if dag.proof(node):
        return Label.VERIFIED if all(u is Label.VERIFIED for u in used) else Label.CONDITIONAL
    if review is None:
        return Label.OPEN
    if not review.accepted:
        return Label.REJECTED
    execution = review.argument.execution
    ran = execution is not None and execution.ok
    return Label.COMPUTED if ran and review.output_settles else Label.REVIEWED


def unaudited_labels(dag: Dag) -> dict[str, Label]:
    """The labels as they will be if Proof.lean passes its audit. They steer the search."""
    found: dict[str, Label] = {}
    for node in dag.nodes.values():
        found[node.id] = label(dag, node, [found[parent] for parent in dag.rests_on(node)])
    return found


def labels(dag: Dag) -> dict[str, Label]:
    """The label of each node. The root's kernel proof counts only once it has been audited."""
    found = unaudited_labels(dag)
    if found.get(ROOT) in (Label.VERIFIED, Label.CONDITIONAL) and dag.audited != dag.seal:
        found[ROOT] = Label.OPEN
    return found


def verdict(dag: Dag) -> Label:
    """The label of a run: its root's or, for someone else's proof, its weakest step's."""
    found = labels(dag)
    if dag.quoted:
        return max(found.values(), key=lambda each: each.weakness)
    return found[ROOT]
