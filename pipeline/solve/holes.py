"""`check --auto`: the proving loop, on the holes of theorems that stand in a user's file."""

import contextlib
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pipeline.formal.proving.assembly import assembled, lemma_name
from pipeline.formal.proving.assignment import Assignment
from pipeline.formal.proving.lemmas import Fate, Lemmas, check_lemma
from pipeline.formal.proving.loop import ProofLoop
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.holes import skeleton_of
from pipeline.lean.check.obligation import Obligation
from pipeline.models.backend import NoModel
from pipeline.models.manual import Manual
from pipeline.proof.data import digest
from pipeline.proof.lemmas import Origin
from pipeline.proof.problem import Problem
from pipeline.runs import events
from pipeline.runs.folder import JOURNAL, new_folder
from pipeline.runs.settings import Settings
from pipeline.solve import model_choice
from pipeline.solve.model_choice import Setup
from pipeline.solve.sitting import sitting

_PROBLEM = "Fill the holes in the proofs of a Lean file."


@dataclass(frozen=True)
class Filled:
    text: str
    """The theorem with each hole filled that could be, after the lemmas that fill them."""
    fates: list[Fate]

    @property
    def is_whole(self) -> bool:
        return bool(self.fates) and all(fate.proof for fate in self.fates)


@dataclass(frozen=True)
class HoleFiller:
    loop: ProofLoop
    has_model: bool
    manual: Manual

    def fill(self, name: str, context: str, theorem: str, *, with_model: bool) -> Filled:
        """`theorem` is the whole command, as it stands after `context`."""
        ledger, lean = self.loop.asker.ledger, self.loop.lean
        place = Obligation(statement="True", context=context)
        written = place.with_proof("trivial", theorem)
        skeleton = skeleton_of(lean.checker, written, ledger.settings.lean_seconds)
        if skeleton is None:
            return Filled(theorem, [])
        parent = Assignment(
            name,
            about=(),
            obligation=place,
            check=partial(check_lemma, lean, place),
            origin=Origin(sample=0, plan=0, step=name),
            rounds=0,
            calls=ledger.settings.proof_calls,
        )
        lemmas = Lemmas(ledger, lean, parent, skeleton)
        fates = lemmas.without_a_model()
        if with_model:
            fates = lemmas.with_a_model(fates, self.loop.pursue, parent.calls)
        proofs = {lemma_name(fate.hole): fate.proof for fate in fates if fate.proof}
        return Filled(assembled(place, skeleton, proofs)[0], fates)


@contextlib.contextmanager
def hole_filler(
    checker: Checker, source: str, name: str, settings: Settings, setup: Setup | None
) -> Iterator[HoleFiller]:
    """With a model, the journal is kept under runs/, and the same file goes on from it."""
    manual, none = Manual(), Setup(backend=NoModel())
    panel = model_choice.seat(model_choice.choose(setup or none), setup or none, manual)
    identity = digest(source)
    started = events.Started(
        id=identity, command="fill", problem=Problem(text=_PROBLEM), settings=settings
    )
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path("runs", f"{Path(name).stem}-{identity[:8]}") if setup else Path(scratch)
        manual.run = folder if (folder / JOURNAL).exists() else new_folder(folder, name)
        with sitting(folder, started, panel, checker) as (asker, lean):
            yield HoleFiller(ProofLoop(asker, lean), bool(setup), manual)
