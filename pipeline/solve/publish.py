"""Rebuilds every view of a run from its journal."""

from pathlib import Path

from pipeline.formal.composing.audit import PROOF_FILE
from pipeline.formal.composing.proof_file import proof_file
from pipeline.gate.decision import GATE_FILE
from pipeline.runs.folder import write_file
from pipeline.runs.state import State
from pipeline.views.pages import pages
from pipeline.views.report import report
from pipeline.views.result import Result, result_of


def publish(folder: Path, state: State) -> Result:
    result, sample = result_of(state), state.best
    files = pages(state, result)
    files["problem.md"] = state.start.problem.text + "\n"
    files["result.json"] = result.model_dump_json(indent=2) + "\n"
    files["report.html"] = report(state, result)
    if sample.gated:
        files |= {"answer.json": sample.gated.answer + "\n", GATE_FILE: sample.gated.lean}
    elif state.environment:
        audited = sample.audit if sample.dag.audited == sample.dag.seal else None
        imports = (audited or state.environment).imports
        files[PROOF_FILE] = proof_file(state.start.problem, sample, imports)
    for name, text in files.items():
        write_file(folder, name, text)
    # A page left from an abandoned plan would show a label that no longer holds.
    for page in folder.glob("steps/S*.md"):
        if f"steps/{page.name}" not in files:
            page.unlink()
    return result
