"""`prove check RUN --step ID`."""

import json
from pathlib import Path

from pipeline.cli.styles import harmless
from pipeline.formal.composing.audit import audit_sample, require_environment
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.proving.own_proof import recheck, step_named, try_own_proof
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Status
from pipeline.proof.labels import labels
from pipeline.runs.journal import Journal
from pipeline.runs.ledger import Ledger
from pipeline.solve.publish import publish
from pipeline.textfiles import read_text


def check_step(run: Path, step: str, proof: Path | None, checker: Checker, as_json: bool) -> int:
    text = read_text(proof) if proof else None
    with Journal(run, read_only=text is None) as journal:
        require_environment(journal.state, checker)
        ledger, lean = Ledger(journal, journal.state.best_index), JournalledLean(journal, checker)
        locked, before = step_named(ledger, lean, step), labels(ledger.dag)
        if text is None:
            verdict = recheck(lean, locked)
        else:
            verdict = try_own_proof(ledger, lean, locked, text)
            while verdict.status is Status.PROVED and not audit_sample(ledger, lean):
                pass
            publish(run, journal.state)
        after = labels(ledger.dag)
    changed = {name: label for name, label in after.items() if label is not before[name]}
    name, obligation = locked.node.id, locked.obligation
    if as_json:
        about = {"id": name, "claim": locked.node.claim, "label": after[name], "changed": changed}
        asked = obligation.model_dump(mode="json", exclude={"proof", "helpers"})
        print(json.dumps(about | asked | verdict.model_dump(mode="json")))
    else:
        hypotheses = "".join(
            f"    ({each.name} : {each.statement})\n" for each in obligation.hypotheses
        )
        theorem = f"theorem {name}_goal\n{hypotheses}    : {obligation.statement}"
        blocks = [
            f"{name} [{after[name]}]: {locked.node.claim}",
            obligation.context,
            obligation.definitions,
            f"{theorem} := {verdict.proof or ''}".rstrip(),
            *verdict.messages,
            f"Lean: {verdict.status}" + (f", at {verdict.witness}" if verdict.witness else ""),
            "\n".join(f"{each} is now [{label}]" for each, label in changed.items()),
        ]
        if verdict.status not in (Status.PROVED, Status.REFUTED):
            blocks.append("To try a proof of your own, write it in a file and add --proof FILE.")
        print(harmless("\n\n".join(filter(None, blocks))))
    return 0 if verdict.status is Status.PROVED else 1
