"""How often the two judges pass a mistranslation, and how often they refuse a faithful statement.

    python -m benchmarks.judges FILE.jsonl RUN --model MODEL

A line has `claim`, `statement`, `faithful`, and optionally `context`. Each pair is judged alone,
with Lean's warnings as in a run, even if a mechanical check would have stopped it sooner. RUN keeps
the journal, so with `--model manual` the same command goes on from it.
"""

import argparse
import json
import sys
from pathlib import Path

from pipeline.formal.journalled import JournalledLean
from pipeline.formal.stating.doubts import uncleared
from pipeline.formal.stating.judges import Candidate, judge
from pipeline.formal.stating.mechanical import read
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.statement import lints
from pipeline.models.asker import Asker
from pipeline.models.config import ModelChoice
from pipeline.models.manual import Manual, Waiting, pending_json
from pipeline.proof.evidence import Definition
from pipeline.proof.problem import Problem
from pipeline.runs import events
from pipeline.runs.folder import JOURNAL
from pipeline.runs.journal import Journal
from pipeline.runs.ledger import Ledger
from pipeline.runs.settings import STANDING_ROLES, Settings
from pipeline.solve import model_choice

PROBLEM = Problem(text="Each claim below stands alone, and is to be stated in Lean.")


def objection(asker, lean, number, pair):
    """Why the judges refuse the pair's statement, or None."""
    context = pair.get("context")
    definitions = [Definition(name="context", lean=context, meaning="")] if context else []
    statement = read(lean, pair["statement"], pair["statement"], definitions)
    obligation = lean.obligation(statement.text, definitions)
    warnings = uncleared(lints(lean.checker, obligation), obligation, lean.attempt)
    statement = statement.model_copy(update={"warnings": tuple(warnings)})
    candidate = Candidate("S1", pair["claim"], statement)
    return judge(asker, lean, [candidate], definitions, "", (number,)).objections.get("S1")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("run", type=Path)
    parser.add_argument("--model", required=True)
    options = parser.parse_args()
    pairs = [json.loads(line) for line in options.file.read_text("utf-8").splitlines() if line]

    manual = Manual()
    manual.run = options.run
    setup = model_choice.Setup(
        models=dict.fromkeys(STANDING_ROLES, ModelChoice(model=options.model))
    )
    panel = model_choice.seat(model_choice.choose(setup), setup, manual)
    started = events.Started(id="judges", command="solve", problem=PROBLEM, settings=Settings())
    is_new = not (options.run / JOURNAL).exists()
    options.run.mkdir(parents=True, exist_ok=True)
    judged = []
    with Checker() as checker, Journal(options.run, started if is_new else None) as journal:
        lean = JournalledLean(journal, checker)
        lean.pin()
        asker = Asker(Ledger(journal, 0), panel)
        for number, pair in enumerate(pairs):
            try:
                judged.append((pair, objection(asker, lean, number, pair)))
            except Waiting:
                continue
    if manual.pending:
        print(json.dumps({"pending": pending_json(manual.pending)}, indent=2))
        sys.exit(4)

    for pair, reason in judged:
        if pair["faithful"] == bool(reason):
            print(f"{pair['claim']}\n  {pair['statement']}\n  {reason or 'passed'}")
    for faithful, name in ((False, "false passes"), (True, "false alarms")):
        wrong = [
            faithful == bool(reason) for pair, reason in judged if pair["faithful"] == faithful
        ]
        print(f"{name}: {sum(wrong)} of {len(wrong)}")


if __name__ == "__main__":
    main()
