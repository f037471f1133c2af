"""Rebuilds every view of a run from its journal."""

from pathlib import Path

from pipeline.formal.composing.proof_file import PROOF_FILE, published_proof_file
from pipeline.gate.decision import GATE_FILE
from pipeline.runs.folder import write_file
from pipeline.runs.state import State
from pipeline.views.pages import pages
from pipeline.views.report import report
from pipeline.views.result import Result, result_of


def views_of(state: State, result: Result) -> dict[str, str]:
    """The text of each file that follows from the journal, by its path in the run."""
    files = pages(state, result)
    files["problem.md"] = state.start.problem.text + "\n"
    files["result.json"] = result.model_dump_json(indent=2) + "\n"
    files["report.html"] = report(state, result)
    if gated := state.best.gated:
        files |= {"answer.json": gated.answer + "\n", GATE_FILE: gated.lean}
    elif state.environment:
        files[PROOF_FILE] = published_proof_file(state)
    return files


def publish(folder: Path, state: State) -> Result:
    result = result_of(state)
    files = views_of(state, result)
    for name, text in files.items():
        write_file(folder, name, text)
    # A page left from an abandoned plan would show a label that no longer holds.
    for page in folder.glob("steps/S*.md"):
        if f"steps/{page.name}" not in files:
            page.unlink()
    return result
