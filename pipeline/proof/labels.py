"""The one place that decides what a step's evidence is worth.

Each label needs evidence to be present. That nobody objected is never enough.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from pipeline.proof.dag import Dag, Node
from pipeline.proof.evidence import Decision, Turn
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

    def meets(self, required: "Label") -> bool:
        return self.weakness <= required.weakness

    @property
    def accepted(self) -> bool:
        return self.weakness < Label.OPEN.weakness


def label(dag: Dag, node: Node, used: Sequence[Label]) -> Label:
    """What the evidence for `node` is worth, given the labels of the steps that it rests on."""
    if disproof := dag.disproof(node):
        # A wrong answer says nothing against the problem, nor a miscut claim against its author.
        return Label.OPEN if disproof.answers or disproof.at_fault == "split" else Label.REFUTED
    if not all(parent.accepted for parent in used):
        return Label.OPEN
    if standing_objection(dag, node):
        return Label.REJECTED
    review = node.review
    # A true claim does not excuse someone else's proof of it from being read.
    if dag.proof(node) and (review or not dag.quoted):
        return Label.VERIFIED if all(u is Label.VERIFIED for u in used) else Label.CONDITIONAL
    if review is None:
        return Label.OPEN
    execution = review.argument.execution
    ran = execution is not None and execution.ok
    return Label.COMPUTED if ran and review.output_settles else Label.REVIEWED


def standing_objection(dag: Dag, node: Node) -> Turn | None:
    """The Verifier's objection to `node`, unless the debate or the kernel has met it."""
    if node.review is None:
        return None
    if not dag.proof(node):
        return None if node.review.accepted else node.review.debate[-1]
    if not dag.quoted:
        return None
    objections = (turn for turn in node.review.debate if turn.decision is not Decision.ACCEPT)
    return next((turn for turn in objections if not _is_fillable(dag, node, turn)), None)


def _is_fillable(dag: Dag, node: Node, turn: Turn) -> bool:
    """Whether `turn` finds only gaps, which a kernel proof may fill in someone else's proof."""
    if turn.decision is not Decision.CHALLENGE or turn.critical:
        return False
    if node.id != ROOT:
        return turn.delivers is not False
    # With no step before the conclusion, the gap is the whole problem.
    return turn.delivers is True and len(dag.nodes) > 1


def provisional_labels(dag: Dag) -> dict[str, Label]:
    """The labels as they will be if the checks of the whole pass. They steer the search."""
    found: dict[str, Label] = {}
    for node in dag.nodes.values():
        found[node.id] = label(dag, node, [found[parent] for parent in dag.rests_on(node)])
    return found


def lacks_audit(dag: Dag) -> bool:
    """A kernel proof of the root counts only once Proof.lean has passed its audit."""
    return dag.proof(dag.nodes[ROOT]) is not None and dag.audited != dag.seal


def lacks_assessment(dag: Dag, root: Label) -> bool:
    """Whatever rests on prose counts only once the Verifier has read it as a whole."""
    return dag.awaits_assessment and (dag.quoted or root is not Label.VERIFIED)


def labels(dag: Dag) -> dict[str, Label]:
    """The label of each node."""
    found = provisional_labels(dag)
    if found[ROOT].accepted and (lacks_audit(dag) or lacks_assessment(dag, found[ROOT])):
        found[ROOT] = Label.OPEN
    return found


def verdict(dag: Dag, found: Mapping[str, Label]) -> Label:
    """The label of a run: its root's or, for someone else's proof, its weakest step's."""
    return max(found.values(), key=lambda each: each.weakness) if dag.quoted else found[ROOT]
