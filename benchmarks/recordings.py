"""Replays recordings with live Lean, and prints their rows of the table in docs/examples.md.

python -m benchmarks.recordings [NAME ...]
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from pipeline.lean.check.checker import Checker
from pipeline.models.backend import Completion, Request
from pipeline.models.manual import Waiting
from pipeline.models.replay import Replay
from pipeline.runs import events
from pipeline.runs.folder import JOURNAL
from pipeline.runs.journal import load
from pipeline.solve import session
from pipeline.solve.arguments import task_of
from pipeline.solve.model_choice import Setup
from pipeline.views.result import Result

EXAMPLES = Path(__file__).parent.parent / "examples"


class InRounds(Replay):
    """Gives a reply only after the run has stopped to wait for it, as in manual mode."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.rounds = 0
        self._asked: set[events.CallKey] = set()
        self._answered: set[events.CallKey] = set()

    def complete(self, request: Request) -> Completion:
        reply = super().complete(request)
        if reply.fault == "absent" or request.key in self._answered:
            return reply
        self._asked.add(request.key)
        raise Waiting

    def answer_all(self) -> bool:
        """Whether any prompt was waiting."""
        waiting = self._asked - self._answered
        self._answered |= waiting
        self.rounds += bool(waiting)
        return bool(waiting)


def step_labels(result: Result) -> str:
    counts = Counter(step.label for step in result.steps)
    ordered = sorted(counts, key=lambda label: label.weakness)
    return ", ".join(f"{counts[label]} {label}" for label in ordered)


def row(folder: Path, run: Path, checker: Checker) -> str:
    model, solution = InRounds(folder), folder / "solution.md"
    task = task_of(folder / "problem.md", solution if solution.exists() else None)
    setup = Setup(backend=model, checker=checker)
    outcome = session.start(task, load(folder).settings, setup, run)
    while model.answer_all():
        outcome = session.resume(run, {}, setup)
    # A replay skips the engine's failed searches, so the costs are those of the run itself.
    result, journal = outcome.result, model.events
    cells = (
        folder.name,
        result.answer or "",
        f"`{result.label}`",
        step_labels(result),
        sum(step.proved_by == "engine" for step in result.steps),
        sum(isinstance(event, events.Replied) for event in journal),
        model.rounds,
        round(sum(event.seconds for event in journal if isinstance(event, events.Checked))),
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help="folders of examples/; by default, all")
    every = sorted(path.parent.name for path in EXAMPLES.glob(f"*/{JOURNAL}"))
    names = parser.parse_args().names or every
    with tempfile.TemporaryDirectory() as scratch, Checker(jobs=2, cache=False) as checker:
        checker.ready()
        for name in names:
            print(row(EXAMPLES / name, Path(scratch, name), checker), flush=True)


if __name__ == "__main__":
    main()
