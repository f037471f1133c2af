"""Formalises and locks the problem itself."""

from pipeline.errors import InputError
from pipeline.formal import source
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.replies import RootOffer
from pipeline.formal.stating.answers import checked_root, needed_instance
from pipeline.formal.stating.definitions import merged, vetted
from pipeline.formal.stating.figure import figure
from pipeline.formal.stating.judges import Candidate, judge, problem_claim
from pipeline.formal.stating.mechanical import Unfaithful, read, require_satisfiable, screen
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Verdict
from pipeline.lean.check.statement import lints
from pipeline.lean.check.theorem import split_theorem
from pipeline.models.asker import Asker, NoAnswer, Question
from pipeline.proof.evidence import Definition, Root
from pipeline.proof.plan import ROOT
from pipeline.proof.problem import LeanBlock
from pipeline.runs import events
from pipeline.runs.settings import Role


class UnreadableBlockError(InputError):
    """The fault of one problem, which need not stop a whole set."""


def read_block(checker: Checker, code: str, name: str) -> LeanBlock:
    """The user's Lean block in its parts."""
    theorem = split_theorem(checker, code)
    if isinstance(theorem, Verdict):
        said = "\n".join(theorem.messages)
        raise UnreadableBlockError(f"{name}: Lean can't read the lean block. Mend it:\n{said}")
    return theorem


def state_root(asker: Asker, lean: JournalledLean) -> None:
    """Locks the root, unless it is locked already or its tries are used up."""
    ledger = asker.ledger
    root = ledger.sample.root
    if root and lean.reads_the_same(root.statement, root.definitions):
        return
    if root is None and ledger.sample.root_failure:
        return
    if root and root.statement.author:
        failure = f"the statement by {root.statement.author} reads differently in today's Lean"
        ledger.record(events.RootStated(root=None, failure=failure))
        return
    try:
        block = ledger.problem.lean
        root = _given(lean, block) if block else _translated(asker, lean)
    except Unfaithful as objection:
        ledger.record(events.RootStated(root=None, failure=str(objection)))
    else:
        ledger.record(events.RootStated(root=root))


def _given(lean: JournalledLean, block: LeanBlock) -> Root:
    """The user's statement as it is. Its lints are only warnings, but it must say something."""
    obligation = lean.obligation(block.statement, ())
    statement = read(lean, block.statement, block.statement, ())
    require_satisfiable(lean, block.statement, ())
    notices = lean.describe(block.statement, ()).messages
    warnings = (*notices, *(lint.message for lint in lints(lean.checker, obligation)))
    return Root(statement=statement.model_copy(update={"warnings": warnings}))


def _translated(asker: Asker, lean: JournalledLean) -> Root:
    sample = asker.ledger.sample
    retractions = sample.dag.nodes[ROOT].retractions
    tried: list[tuple[RootOffer, str]] = []
    definitions: tuple[Definition, ...] = ()
    for number in range(asker.ledger.settings.statement_rounds):
        key = (len(retractions), number, *filter(None, [sample.fresh_starts]))
        offer = asker.ask(
            Question(
                Role.FORMALISER,
                "state_root",
                RootOffer,
                about=(),
                values={
                    "tried": tried,
                    "retractions": retractions,
                    "notebook": sample.notebook,
                    "settings": asker.ledger.settings,
                },
                step=ROOT,
                attempt=key,
                in_blocks=True,
            )
        )
        if isinstance(offer, NoAnswer):
            raise Unfaithful(tried[-1][1] if tried else offer.reason)
        if not offer.statement:
            raise Unfaithful(f"the formaliser could not state it. {offer.notes}".strip())
        names = [definition.name for definition in offer.definitions]
        definitions = merged([d for d in definitions if d.name in names], offer.definitions)
        definitions = tuple(sorted(definitions, key=lambda d: names.index(d.name)))
        # Asking again about the same statement would only fish for a kinder verdict.
        same = [why for old, why in tried if old.model_copy(update={"notes": offer.notes}) == offer]
        try:
            if same:
                raise Unfaithful(same[0])
            return _passed(asker, lean, offer, definitions, key)
        except Unfaithful as objection:
            tried.append((offer, str(objection)))
    raise Unfaithful(tried[-1][1])


def _passed(
    asker: Asker,
    lean: JournalledLean,
    offer: RootOffer,
    definitions: tuple[Definition, ...],
    key: tuple[int, ...],
) -> Root:
    """The root that `offer` makes, if it passes every check. Raises `Unfaithful`."""
    body, kind = offer.statement or "", offer.answer_type or None
    definitions = vetted(lean, definitions, asker.ledger.sample.notebook)
    text = source.root_text(body, kind)
    statement = screen(lean, read(lean, text, body, definitions), definitions, offer.intended)
    root = checked_root(lean, statement, kind, definitions)
    claim = problem_claim(asker.ledger.problem.text, offer.added_conditions)
    candidate = Candidate(ROOT, claim, statement, offer.intended, of_answer=kind is not None)
    judgement = judge(asker, lean, [candidate], definitions, ROOT, key)
    if ROOT in judgement.objections:
        raise Unfaithful(judgement.objections[ROOT])
    if offer.geometry or judgement.geometry:
        instance: str | None = figure(asker, lean, lean.obligation(text, definitions), key)
    else:
        instance = needed_instance(lean, root)
    judged = {"statement": judgement.accepted[ROOT], "definitions": judgement.definitions}
    notes = {"added_conditions": offer.added_conditions, "key": offer.notes}
    return root.model_copy(update={**judged, **notes, "instance": instance})
