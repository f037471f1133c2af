"""The formats that come from the journal alone, and so need no Lean."""

from collections.abc import Callable
from pathlib import Path

from pipeline.lean.check.checker import Checker
from pipeline.runs.journal import load
from pipeline.runs.state import Sample
from pipeline.views import exports

VIEWS: dict[str, tuple[str, Callable[[Sample], str]]] = {
    "mermaid": ("dag.mmd", exports.mermaid),
    "dot": ("dag.dot", exports.dot),
    "blueprint": ("content.tex", exports.blueprint),
}


def write_view(kind: str, run: Path, out: Path, checker: Checker) -> None:
    name, view = VIEWS[kind]
    (out / name).write_text(view(load(run).best), encoding="utf-8")
