"""The graph with one step to a row, as in a log of commits: readable at any length or width.

Each row is drawn on its own, so that it can be as tall as its claim.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.views.graph import DEFINITION, Vertex, lanes, last_children

LANE = 20
WIDEST = 110


@dataclass(frozen=True)
class Line:
    x: float
    of_definition: bool


@dataclass(frozen=True)
class Row:
    vertex: Vertex
    x: float
    passing: list[Line]
    arriving: list[Line]
    """The lines of its parents, which bend into it."""
    has_children: bool


@dataclass(frozen=True)
class Drawing:
    width: float
    rows: list[Row]


def draw(drawn: Sequence[Vertex]) -> Drawing:
    lane_of = lanes(drawn)
    widest = max(lane_of.values())
    spacing = min(LANE, WIDEST / max(widest, 1))
    lines = {
        vertex.id: Line(round(14 + lane_of[vertex.id] * spacing, 1), vertex.label == DEFINITION)
        for vertex in drawn
    }
    last_child = last_children(drawn)
    rows = [
        Row(
            vertex,
            lines[vertex.id].x,
            passing=[lines[above.id] for above in drawn[:row] if last_child.get(above.id, 0) > row],
            arriving=[lines[parent] for parent in vertex.parents],
            has_children=vertex.id in last_child,
        )
        for row, vertex in enumerate(drawn)
    ]
    return Drawing(round(28 + widest * spacing, 1), rows)
