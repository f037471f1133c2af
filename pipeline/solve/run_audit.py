"""`prove audit RUN`: Proof.lean must prove what the journal says, and no view may say more."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from pipeline.formal.composing.audit import audit_evidence, require_environment
from pipeline.formal.composing.proof_file import PROOF_FILE
from pipeline.formal.journalled import JournalledLean
from pipeline.lean.audit.file import AuditReport
from pipeline.lean.check.checker import Checker
from pipeline.proof.labels import Label
from pipeline.resources import release
from pipeline.runs.journal import Journal
from pipeline.runs.state import State
from pipeline.solve.publish import has_own_problem, views_of
from pipeline.textfiles import read_text
from pipeline.views.result import result_of

_VIEW_BYTES = 1 << 28
_LABELS = "|".join(Label)
_CLAIMS = re.compile(
    rf"^(?:#+ .*?|<title>)\[(?:{_LABELS})\]|class=\"badge (?:{_LABELS})\">.*?</span>"
    r"|^(?:> \*\*Claim\.|\*\*Answer:|<p><b>Answer:).*",
    re.MULTILINE,
)


def audit_run(run: Path, checker: Checker, strict: bool = False) -> AuditReport:
    """No stored verdict is trusted."""
    journal = Journal(run, read_only=True)
    state = journal.state
    require_environment(state, checker)
    lean, source = JournalledLean(journal, checker), read_text(run / PROOF_FILE)
    report = audit_evidence(state, lean, source, strict)
    faults = [
        f"error: {name} does not say what the journal says. To write it again: prove report {run}"
        for name in _unfaithful_views(run, state)
    ]
    if not has_own_problem(run, state):
        faults.append("error: problem.md is not the problem that this run solved.")
    update = {"ok": report.ok and not faults, "messages": (*report.messages, *faults)}
    return report.model_copy(update=update)


def _unfaithful_views(run: Path, state: State) -> Iterator[str]:
    """This release's views must be as it writes them. Another's wording may differ from ours."""
    expected = views_of(state, result_of(state))
    pages = {f"steps/{page.name}" for page in run.glob("steps/*.md")}
    for name in sorted((expected.keys() | pages) - {PROOF_FILE, "problem.md"}):
        if not (run / name).is_file():
            continue
        found, own = read_text(run / name, _VIEW_BYTES), expected.get(name)
        if own is None or not (
            found.splitlines() == own.splitlines()
            or (state.release != release() and _claims(name, found) == _claims(name, own))
        ):
            yield name


def _claims(name: str, view: str) -> object:
    """The labels, claims and answer that a view shows, in a form that every release shares."""
    if name != "result.json":
        return _CLAIMS.findall(view)
    try:
        result = json.loads(view)
        steps = (*result["steps"], result["root"])
        shown = [[step[key] for key in ("id", "label", "claim", "statement")] for step in steps]
        return result["label"], result["answer"], shown
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
