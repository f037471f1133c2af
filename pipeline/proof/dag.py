"""The steps of a plan and its root, each with its evidence."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from pipeline.markdown import one_line
from pipeline.proof.answers import same_spelling
from pipeline.proof.data import digest
from pipeline.proof.evidence import (
    PERMITTED_AXIOMS,
    Argument,
    Disproof,
    KernelProof,
    LeanFailure,
    Review,
    Statement,
)
from pipeline.proof.plan import ROOT, Step


@dataclass(frozen=True)
class Node:
    step: Step
    claim: str
    """The step's claim with its standing assumptions."""
    revision: int = 0
    statement: Statement | None = None
    unstated: str | None = None
    """Why it has no faithful statement, once the tries are used up."""
    retractions: tuple[str, ...] = ()
    """Why earlier statements were withdrawn."""
    proof: KernelProof | None = None
    refutation: KernelProof | None = None
    failure: LeanFailure | None = None
    argument: Argument | None = None
    review: Review | None = None
    stalled: str | None = None
    """Why the Reasoner or the Verifier gave no usable answer."""
    vacuous_locks: tuple[str, ...] = ()
    """Its statements whose hypotheses a proof showed to be contradictory. No other proof counts."""
    answer: str | None = None
    """For the root: the plan's answer, in its own words."""

    @property
    def answers(self) -> tuple[str, ...]:
        spellings = (self.answer, self.statement.answer if self.statement else None)
        return tuple(dict.fromkeys(filter(None, spellings)))

    def restated(self, statement: Statement | None, unstated: str | None = None) -> "Node":
        """The old proof stays, to be tried again. Tied to the old lock, it counts for nothing."""
        return replace(self, statement=statement, unstated=unstated, failure=None)

    @property
    def id(self) -> str:
        return self.step.id


@dataclass(frozen=True)
class Dag:
    nodes: Mapping[str, Node] = field(default_factory=dict)
    """Parents first; the root is last."""
    environment: str | None = None
    """The fingerprint of the Lean environment; absent without --formal."""
    audited: str | None = None
    """The `seal` at which Proof.lean last passed its audit."""
    quoted: bool = False
    """Whether this is someone else's proof, whose prose is judged along with its claims."""
    awaits_assessment: bool = False
    """Whether the Verifier has yet to give an opinion on this plan as a whole."""
    disproofs: tuple[Disproof, ...] = ()
    """All those of the run, from any sample and any plan."""

    def with_node(self, node: Node) -> "Dag":
        return replace(self, nodes={**self.nodes, node.id: node})

    def proof(self, node: Node) -> KernelProof | None:
        """The node's kernel proof, if it is about today's statements."""
        proof = self._current(node, node.proof)
        if proof is None or not set(proof.uses) <= set(node.step.depends_on):
            return None
        locks = {name: s.lock for name in proof.uses if (s := self.nodes[name].statement)}
        return proof if locks == proof.uses else None

    def refutation(self, node: Node) -> KernelProof | None:
        """The kernel's proof of the node's bare negation, if it is about today's statement."""
        refutation = self._current(node, node.refutation)
        return refutation if refutation and not refutation.uses else None

    def kernel_evidence(self, node: Node) -> KernelProof | None:
        return self.refutation(node) or self.proof(node)

    def disproof(self, node: Node) -> Disproof | None:
        """A refutation that stands against what `node` claims, wherever in the run it was found."""
        return next((d for d in self.disproofs if d.stands and is_about(d, node)), None)

    def is_undecided(self, node: Node) -> bool:
        """Whether the kernel has spoken neither for `node` nor against it."""
        return not (self.proof(node) or self.disproof(node))

    def _current(self, node: Node, proof: KernelProof | None) -> KernelProof | None:
        if proof is None or node.statement is None:
            return None
        same = proof.lock == node.statement.lock and proof.environment == self.environment
        return proof if same and set(proof.axioms) <= PERMITTED_AXIOMS else None

    def rests_on(self, node: Node) -> tuple[str, ...]:
        """The parents that the kernel's proof uses or, without one, all that the prose cites."""
        proof = self.proof(node)
        return tuple(proof.uses) if proof else node.step.depends_on

    def support(self, node: Node) -> list[Node]:
        """All that `node` rests on at any distance, parents first."""
        return self._reached(node, through=lambda _: True)

    def assumed(self, node: Node) -> list[Node]:
        """The steps without a kernel proof that the kernel's proof of `node` takes on trust."""
        return [other for other in self._reached(node, through=self.proof) if not self.proof(other)]

    def _reached(self, node: Node, through: Callable[[Node], object]) -> list[Node]:
        needed = set(self.rests_on(node))
        for other in reversed(list(self.nodes.values())):
            if other.id in needed and through(other):
                needed.update(self.rests_on(other))
        return [other for other in self.nodes.values() if other.id in needed]

    def with_descendants(self, ids: Iterable[str]) -> set[str]:
        found = set(ids)
        for node in self.nodes.values():
            if found.intersection(node.step.depends_on):
                found.add(node.id)
        return found

    @property
    def seal(self) -> str:
        """A hash of all the kernel evidence: any change to it calls for a new audit."""
        checked = [(n.id, self.proof(n), self.refutation(n)) for n in self.nodes.values()]
        return digest(*(part for row in checked if row[1] or row[2] for part in row))


def is_about(disproof: Disproof, node: Node) -> bool:
    if node.statement and node.statement.lock == disproof.statement.lock:
        return True
    if disproof.answers:
        pairs = ((one, other) for one in disproof.answers for other in node.answers)
        return node.id == ROOT and any(same_spelling(*pair) for pair in pairs)
    return one_line(disproof.claim) == one_line(node.claim)
