"""The DAG as a drawing shows it: definitions, then steps, then the root."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.markdown import one_line
from pipeline.proof.evidence import Definition
from pipeline.proof.labels import Label, labels
from pipeline.runs.state import Sample

DEFINITION = "definition"
SYMBOLS: dict[str, str] = {
    Label.VERIFIED: "✓",
    Label.CONDITIONAL: "◐",
    Label.COMPUTED: "=",
    Label.REVIEWED: "~",
    Label.OPEN: "?",
    Label.REJECTED: "!",
    Label.REFUTED: "✗",
    DEFINITION: "≝",
}
"""Each label has a mark of its own, so that none is told by colour alone."""


@dataclass(frozen=True)
class Vertex:
    id: str
    label: str
    text: str
    parents: tuple[str, ...] = ()


def named_definitions(sample: Sample) -> dict[str, Definition]:
    """Each by the id of its vertex."""
    return {f"D{n}": each for n, each in enumerate(sample.all_definitions, 1)}


def vertices(sample: Sample) -> list[Vertex]:
    """Parents first."""
    found = labels(sample.dag)
    definitions = named_definitions(sample)
    drawn = [
        Vertex(n, DEFINITION, one_line(f"{d.name}: {d.meaning}")) for n, d in definitions.items()
    ]
    for node in sample.dag.nodes.values():
        statement = node.statement.definitions if node.statement else {}
        used = [name for name, each in definitions.items() if each.declares_any(statement)]
        parents = (*used, *node.step.depends_on)
        drawn.append(Vertex(node.id, found[node.id], one_line(node.claim), parents))
    return drawn


def last_children(drawn: Sequence[Vertex]) -> dict[str, int]:
    """The row of the last child of each vertex that has one."""
    return {parent: row for row, vertex in enumerate(drawn) for parent in vertex.parents}


def lanes(drawn: Sequence[Vertex]) -> dict[str, int]:
    """A column for each vertex, drawn one to a row, that stays free down to its last child."""
    last_child = last_children(drawn)
    busy_until: list[int] = []
    lane_of = {}
    for row, vertex in enumerate(drawn):
        free = [lane for lane, until in enumerate(busy_until) if until <= row]
        lane_of[vertex.id] = lane = free[0] if free else len(busy_until)
        busy_until[lane : lane + 1] = [last_child.get(vertex.id, row)]
    return lane_of
