"""A geometric statement is locked only once some figure is known to meet its hypotheses."""

from functools import partial

from pipeline.formal import source
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.proving.assignment import Assignment
from pipeline.formal.proving.lemmas import check_lemma
from pipeline.formal.proving.loop import ProofLoop
from pipeline.formal.stating.mechanical import Unfaithful
from pipeline.lean.check.holes import holes_in
from pipeline.lean.check.obligation import Obligation
from pipeline.models.asker import Asker
from pipeline.proof.lemmas import Origin

FIGURE = "figure"
_ENGINE_SECONDS = 20
_ASSUME_ALL = "by intros; exfalso; sorry"
_ARGUMENT = (
    "This shows that the hypotheses of the problem's statement can be met. Give one figure with "
    "explicit coordinates, apply the assumption to it, and check each hypothesis."
)


def figure(asker: Asker, lean: JournalledLean, root: Obligation, key: tuple[int, ...]) -> str:
    """The engine's values, or else a model's proof that there are some. Raises `Unfaithful`."""
    if values := lean.instance(root, _ENGINE_SECONDS):
        return values
    holes = holes_in(lean.checker, root.model_copy(update={"proof": _ASSUME_ALL}))
    if len(holes) != 1 or not holes[0].statement:
        raise Unfaithful("Lean can't tell its hypotheses from its conclusion")
    possible = root.model_copy(update={"statement": holes[0].statement}).negated
    ledger = asker.ledger
    pursuit = ProofLoop(asker, lean).pursue(
        Assignment(
            "_".join([FIGURE, *map(str, key)]),
            about=(holes[0].shape, root.definitions),
            obligation=possible,
            check=partial(check_lemma, lean, possible),
            origin=Origin(sample=ledger.index, plan=0, step=FIGURE),
            rounds=1 + ledger.settings.repair_rounds,
            calls=ledger.settings.proof_calls,
            prose=_ARGUMENT,
        )
    )
    if not pursuit.proof:
        raise Unfaithful(
            "no figure was found that meets its hypotheses. They may contradict each other; "
            "if not, give each constructed point by equations that can be solved one after another"
        )
    example = f"example : {possible.statement} := {pursuit.proof.proof}"
    return source.joined(pursuit.proof.helpers, example)
