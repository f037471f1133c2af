"""Wall time against the critical path, with a model that only waits; and the gate's speed."""

import json
import sys
import tempfile
import time
from pathlib import Path

from pipeline.api import solve
from pipeline.gate.decision import decide
from pipeline.gate.spec import Spec
from pipeline.lean.check.checker import Checker
from pipeline.models.backend import Completion

DELAY = float(sys.argv[1]) if len(sys.argv) > 1 else 2.0
# Eight steps, four deep.
PARENTS = {1: [], 2: [], 3: [], 4: [1, 2], 5: [2, 3], 6: [4], 7: [5], 8: [6, 7]}
DEPTH = 4
BOUNDS = 624


class Waiting:
    name = "scripted"

    def complete(self, request):
        time.sleep(DELAY)
        steps = [{"id": n, "claim": f"Claim {n}.", "depends_on": p} for n, p in PARENTS.items()]
        ids = ["root"] if request.key.step else [f"S{n}" for n in PARENTS]
        lean = request.key.role == "formaliser"
        replies = {
            "explore": {"notes": "None."},
            "plan": {"steps": steps, "conclusion": {"depends_on": [8], "proof": "Done."}},
            "prove": {"proof": "by decide" if lean else "It holds."},
            "state_root": {"statement": "0 < 9"},
            "state_steps": {"statements": [{"id": n, "lean": f"0 < {n}"} for n in PARENTS]},
            "back_translate": {"readings": [{"id": name, "says": "It."} for name in ids]},
            "compare": {"comparisons": [{"id": name, "verdict": "faithful"} for name in ids]},
        }
        accept = {"delivers": True, "decision": "accept"}
        return Completion(json.dumps(replies.get(request.key.purpose, accept)))


def search(formal, calls_in_a_row):
    with tempfile.TemporaryDirectory() as out:
        began = time.monotonic()
        run = solve("Prove it.", model=Waiting(), out=Path(out), formal=formal, engine_seconds=0)
        wall, path = time.monotonic() - began, calls_in_a_row * DELAY
    print(
        f"formal={formal}: {run.label}, {run.usage.calls} calls, {wall:.2f} s "
        f"for a critical path of {path:.0f} s: {wall / path:.2f} times"
    )


def gate():
    spec = Spec(constraint=[{"name": "cap", "expr": "0 <= speed * 1.604793 <= 2"}])
    answer = json.dumps({"speed": [round(n / 997, 6) for n in range(BOUNDS)]})
    began = time.monotonic()
    with Checker(jobs=2, cache=False) as checker:
        (outcome,) = decide(checker, spec, answer, "answer").constraints
    print(f"gate: {outcome.obligations} obligations in {time.monotonic() - began:.2f} s")


if __name__ == "__main__":
    # Explore, plan, review the conclusion, write the prose, review each level, review the whole.
    search(formal=False, calls_in_a_row=4 + DEPTH + 1)
    # The same with three calls each to lock the root and the steps, and no last review.
    search(formal=True, calls_in_a_row=4 + 6 + DEPTH)
    gate()
