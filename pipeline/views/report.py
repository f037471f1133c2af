"""report.html: one file that works offline."""

from collections import Counter

from pipeline.proof.labels import labels
from pipeline.proof.plan import ROOT
from pipeline.runs.state import State
from pipeline.views.drawing import draw
from pipeline.views.graph import SYMBOLS, vertices
from pipeline.views.html import render_page
from pipeline.views.result import Result
from pipeline.views.wording import authorship


def report(state: State, result: Result) -> str:
    return render_page("report.html", **run_values(state, result))


def run_values(state: State, result: Result) -> dict[str, object]:
    """What the templates of a run are given, in the report and in the workbench."""
    sample, drawn = state.best, vertices(state.best)
    return {
        "state": state,
        "sample": sample,
        "result": result,
        "steps": {step.id: step for step in (*result.steps, result.root)},
        "counts": Counter(sorted((s.label for s in result.steps), key=lambda each: each.weakness)),
        "archive": [(old, labels(old.dag)) for old in sample.archive],
        "vertices": drawn,
        "drawing": draw(drawn),
        "symbols": SYMBOLS,
        "authorship": authorship,
        "opens_on": result.first_failure or ROOT,
        "link": "#",
        "is_workbench": False,
    }
