"""report.html: one file that works offline."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.proof.labels import labels
from pipeline.proof.plan import ROOT
from pipeline.runs.state import State
from pipeline.views.graph import SYMBOLS, Vertex, lanes, vertices
from pipeline.views.html import render_page
from pipeline.views.result import Result

ROW = 52
LANE = 20
WIDEST = 110


@dataclass(frozen=True)
class Drawing:
    width: float
    height: int
    points: dict[str, tuple[float, float]]
    edges: list[tuple[str, str]]
    """Each as its parent and its SVG path."""


def report(state: State, result: Result) -> str:
    sample, drawn = state.best, vertices(state.best)
    return render_page(
        "report.html",
        state=state,
        sample=sample,
        result=result,
        steps={step.id: step for step in (*result.steps, result.root)},
        counts=Counter(
            sorted((step.label for step in result.steps), key=lambda each: each.weakness)
        ),
        archive=[(old, labels(old.dag)) for old in sample.archive],
        vertices=drawn,
        drawing=_draw(drawn),
        symbols=SYMBOLS,
        opens_on=result.first_failure or ROOT,
    )


def _draw(drawn: Sequence[Vertex]) -> Drawing:
    """One step to a row, as in a log of commits: that stays readable at any length or width."""
    lane_of = lanes(drawn)
    widest = max(lane_of.values())
    spacing = min(LANE, WIDEST / max(widest, 1))
    points = {
        vertex.id: (round(14 + lane_of[vertex.id] * spacing, 1), (row + 0.5) * ROW)
        for row, vertex in enumerate(drawn)
    }
    edges = []
    for vertex in drawn:
        to_x, to_y = points[vertex.id]
        for parent in vertex.parents:
            x, y = points[parent]
            bend = f"C{x} {to_y - 16} {to_x} {to_y - 26} {to_x} {to_y - 10}"
            edges.append((parent, f"M{x} {y}V{to_y - 32}{bend}"))
    return Drawing(round(28 + widest * spacing, 1), len(drawn) * ROW, points, edges)
