"""Formalises and locks the problem itself."""

from pipeline.errors import InputError
from pipeline.formal import source
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.replies import RootOffer
from pipeline.formal.stating.definitions import fault_in, merged
from pipeline.formal.stating.faithfulness import (
    VACUITY_SECONDS,
    VACUOUS,
    Candidate,
    Unfaithful,
    judge,
    read,
    screen,
)
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.lints import lints
from pipeline.lean.check.obligation import Obligation
from pipeline.models.asker import Asker, NoAnswer, Question
from pipeline.proof.evidence import Definition, Root
from pipeline.proof.lean_block import LeanBlock
from pipeline.proof.plan import ROOT
from pipeline.runs import events
from pipeline.runs.settings import Role

INSTANCE_SECONDS = 20


def require_readable(checker: Checker, block: LeanBlock, name: str) -> None:
    """Refuses a user's Lean block before a run is made for it."""
    description = checker.describe(Obligation(statement=block.statement, context=block.context))
    if not description.ok:
        said = "\n".join(description.messages)
        raise InputError(f"{name}: Lean can't read the lean block. Mend it:\n{said}")


def state_root(asker: Asker, lean: JournalledLean) -> None:
    """Locks the root, unless it is locked already or its tries are used up."""
    ledger = asker.ledger
    root = ledger.sample.root
    if root and lean.reads_the_same(root.statement, root.definitions):
        return
    if root is None and ledger.sample.root_failure:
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
    if lean.vacuous(obligation, VACUITY_SECONDS):
        raise Unfaithful(VACUOUS)
    notices = lean.describe(block.statement, ()).messages
    warnings = (*notices, *(lint.message for lint in lints(lean.checker, obligation)))
    return Root(statement=statement.model_copy(update={"warnings": warnings}))


def _translated(asker: Asker, lean: JournalledLean) -> Root:
    sample = asker.ledger.sample
    retractions = sample.dag.nodes[ROOT].retractions
    tried: list[tuple[RootOffer, str]] = []
    definitions: tuple[Definition, ...] = ()
    for number in range(asker.ledger.settings.statement_rounds):
        key = (len(retractions), number)
        offer = asker.ask(
            Question(
                Role.FORMALISER,
                "state_root",
                RootOffer,
                about=(),
                values={"tried": tried, "retractions": retractions, "notebook": sample.notebook},
                step=ROOT,
                attempt=key,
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
            return _vetted(asker, lean, offer, definitions, key)
        except Unfaithful as objection:
            tried.append((offer, str(objection)))
    raise Unfaithful(tried[-1][1])


def _vetted(
    asker: Asker,
    lean: JournalledLean,
    offer: RootOffer,
    definitions: tuple[Definition, ...],
    key: tuple[int, ...],
) -> Root:
    body, kind = offer.statement or "", offer.answer_type or None
    if fault := fault_in(lean, definitions, asker.ledger.sample.notebook):
        raise Unfaithful(fault)
    if kind and not source.mentions_answer(body):
        raise Unfaithful("it has an answer type, but never mentions `answer`")
    text = source.for_every_answer(kind, body) if kind else body
    statement = screen(lean, read(lean, text, body, definitions), definitions, offer.intended)
    claim = asker.ledger.problem.text
    if offer.added_conditions:
        claim += "\n\nNondegeneracy conditions added: " + "; ".join(offer.added_conditions)
    candidate = Candidate(ROOT, claim, statement, offer.intended, of_answer=kind is not None)
    judgement = judge(asker, [candidate], definitions, ROOT, key)
    if ROOT in judgement.objections:
        raise Unfaithful(judgement.objections[ROOT])
    instance = None
    if offer.geometry or judgement.geometry:
        instance = lean.instance(lean.obligation(text, definitions), INSTANCE_SECONDS)
        if instance is None:
            raise Unfaithful(
                "no figure was found that meets its hypotheses; give each constructed point by "
                "equations that can be solved one after another"
            )
    return Root(
        statement=judgement.accepted[ROOT],
        answer_type=kind,
        definitions=judgement.definitions,
        added_conditions=offer.added_conditions,
        instance=instance,
    )
