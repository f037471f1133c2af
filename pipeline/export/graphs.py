"""The formats that come from the journal alone, and so need no Lean."""

from collections.abc import Callable
from pathlib import Path

from pipeline.lean.check.checker import Checker
from pipeline.runs.journal import load
from pipeline.runs.state import State
from pipeline.views import exports, writeup

VIEWS: dict[str, tuple[str, Callable[[State], str]]] = {
    "mermaid": ("dag.mmd", lambda state: exports.mermaid(state.best)),
    "dot": ("dag.dot", lambda state: exports.dot(state.best)),
    "blueprint": ("content.tex", lambda state: exports.blueprint(state.best)),
    "latex": ("write-up.tex", writeup.latex),
    "markdown": ("write-up.md", writeup.markdown),
}


def write_view(kind: str, run: Path, out: Path, checker: Checker) -> None:
    name, view = VIEWS[kind]
    (out / name).write_text(view(load(run)), encoding="utf-8")
