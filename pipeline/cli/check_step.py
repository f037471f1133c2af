"""`prove check RUN --step ID`."""

import json
from pathlib import Path

from pipeline.formal import source
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Status
from pipeline.markdown import without_controls
from pipeline.solve import step_check
from pipeline.textfiles import read_text


def check_step(run: Path, step: str, proof: Path | None, checker: Checker, as_json: bool) -> int:
    found = step_check.check_step(run, step, read_text(proof) if proof else None, checker)
    locked, verdict, changed = found.locked, found.verdict, found.changed
    name, obligation = locked.node.id, locked.obligation
    if as_json:
        about = {"id": name, "claim": locked.node.claim, "label": found.label, "changed": changed}
        asked = obligation.model_dump(mode="json", exclude={"proof", "helpers"})
        print(json.dumps(about | asked | verdict.model_dump(mode="json")))
    else:
        theorem = source.theorem(
            f"{name}_goal", obligation.hypotheses, obligation.statement, verdict.proof or ""
        )
        blocks = [
            f"{name} [{found.label}]: {locked.node.claim}",
            obligation.context,
            obligation.definitions,
            theorem.rstrip(),
            *verdict.messages,
            f"Lean: {verdict.status}" + (f", at {verdict.witness}" if verdict.witness else ""),
            "\n".join(f"{each} is now [{label}]" for each, label in changed.items()),
        ]
        if verdict.status not in (Status.PROVED, Status.REFUTED):
            blocks.append("To try a proof of your own, write it in a file and add --proof FILE.")
        print(without_controls("\n\n".join(filter(None, blocks))))
    return 0 if verdict.status is Status.PROVED else 1
