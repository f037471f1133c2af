"""The formats of `prove export`, and writing one whole or not at all."""

import shutil
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pipeline.errors import InputError
from pipeline.export.dojo import write_leandojo
from pipeline.export.graphs import VIEWS, write_view
from pipeline.export.lake import write_lake_project
from pipeline.formal.composing.proof_file import PROOF_FILE, published_proof_file
from pipeline.lean.check.checker import Checker
from pipeline.runs.folder import JOURNAL
from pipeline.runs.journal import load
from pipeline.solve.publish import has_own_problem
from pipeline.textfiles import read_text

Writer = Callable[[Path, Path, Checker], None]
"""Given the run, an empty folder beside the final one, and a checker."""

FORMATS: dict[str, Writer] = {
    "lake": write_lake_project,
    "leandojo": write_leandojo,
    **{kind: partial(write_view, kind) for kind in VIEWS},
}


def _require_unedited(run: Path) -> None:
    """An export is passed on as the run's work, so it must be what the journal says."""
    if not (run / JOURNAL).is_file():
        return
    state = load(run)
    if read_text(run / PROOF_FILE).splitlines() != published_proof_file(state).splitlines():
        edited = PROOF_FILE
    elif (run / "problem.md").is_file() and not has_own_problem(run, state):
        edited = "problem.md"
    else:
        return
    raise InputError(
        f"{run / edited} is not what the run's journal says. Keep a copy if you edited it, and run "
        f"`prove report {run}` to write it again. To put in a proof of your own, use "
        "`prove check RUN --step ID --proof FILE`."
    )


def export(run: Path, out: Path, kind: str, checker: Checker) -> list[Path]:
    """The files written into `out`, which appears whole or not at all."""
    if kind not in FORMATS:
        raise InputError(f"there is no format `{kind}`. Choose from: {', '.join(FORMATS)}.")
    if kind not in VIEWS and not (run / PROOF_FILE).is_file():
        raise InputError(f"{run} has no Proof.lean. Pass the folder of a run made with --formal.")
    if kind not in VIEWS:
        _require_unedited(run)
    try:
        if out.exists() and any(out.iterdir()):
            raise InputError(f"{out} is not empty. Give --out a new folder.")
        out.parent.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(prefix=".export-", dir=out.resolve().parent))
        try:
            FORMATS[kind](run, staging, checker)
            staging.chmod(0o755)
            staging.rename(out.resolve())
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise InputError(f"{out}: {error.strerror}. Give --out another folder.") from error
    return sorted(path.relative_to(out) for path in out.rglob("*") if path.is_file())
