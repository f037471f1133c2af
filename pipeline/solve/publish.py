"""Rebuilds every view of a run from its journal."""

import contextlib
import json
import logging
from pathlib import Path

from pipeline.formal.composing.proof_file import PROOF_FILE, published_proof_file
from pipeline.gate.decision import GATE_FILE
from pipeline.proof.data import digest
from pipeline.runs.folder import write_file
from pipeline.runs.state import State
from pipeline.textfiles import read_text
from pipeline.views.pages import pages
from pipeline.views.report import report
from pipeline.views.result import Result, result_of

_WRITTEN = ".views.json"
"""A hash of each view as it was last written."""
_ADVICE = {
    "problem.md": "A run keeps its problem: start a new one from your text. To correct only the "
    "Lean statement, use `prove edit RUN --step root --statement FILE`.",
    PROOF_FILE: "To put in a proof of your own, use `prove check RUN --step ID --proof FILE`.",
}

log = logging.getLogger(__name__)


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


def has_own_problem(folder: Path, state: State) -> bool:
    """Whether the run's problem.md is still the problem that it solved."""
    return read_text(folder / "problem.md").strip() == state.start.problem.text.strip()


def publish(folder: Path, state: State) -> Result:
    result = result_of(state)
    files = views_of(state, result)
    _set_edits_aside(folder, files)
    for name, text in files.items():
        write_file(folder, name, text)
    # A page left from an abandoned plan would show a label that no longer holds.
    for page in folder.glob("steps/S*.md"):
        if f"steps/{page.name}" not in files:
            page.unlink()
    hashes = {name: digest(text) for name, text in files.items()}
    write_file(folder, _WRITTEN, json.dumps(hashes))
    return result


def _set_edits_aside(folder: Path, files: dict[str, str]) -> None:
    """Someone who edits a view expects that to change the run. They are told, and lose nothing."""
    written = {"problem.md": digest(files["problem.md"])}
    with contextlib.suppress(OSError, ValueError, TypeError):
        written |= json.loads((folder / _WRITTEN).read_bytes())
    for name in files.keys() & written.keys():
        path = folder / name
        if path.is_file() and not path.is_symlink():
            found = path.read_text(encoding="utf-8", errors="replace")
            if digest(found) != written[name] and found != files[name]:
                kept = folder / "edited" / f"{path.stem}-{digest(found)[:6]}{path.suffix}"
                write_file(folder, f"edited/{kept.name}", found)
                advice = _ADVICE.get(name, "To change a run, use `prove edit`.")
                log.warning("editing %s has no effect. Your text is in %s. %s", path, kept, advice)
