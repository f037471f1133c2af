"""Whether a Lean statement says what its claim says. It is settled before any proof is tried."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from pipeline.formal import replies
from pipeline.formal.hints import with_hints
from pipeline.formal.journalled import JournalledLean
from pipeline.lean.check.lints import lints
from pipeline.models.asker import Asker, NoAnswer, Question
from pipeline.models.parsing import Reply
from pipeline.proof.evidence import Definition, Statement, declares
from pipeline.runs.settings import Role

VACUITY_SECONDS = 3
VACUOUS = "its hypotheses contradict each other, so it says nothing"


@dataclass(frozen=True)
class Candidate:
    id: str
    claim: str
    statement: Statement
    intended: str = ""
    """The formaliser's reason why the doubts that Lean raises are harmless."""
    of_answer: bool = False
    """Whether it is a predicate of the answer, and not yet a statement."""


@dataclass(frozen=True)
class Judgement:
    accepted: dict[str, Statement] = field(default_factory=dict)
    objections: dict[str, str] = field(default_factory=dict)
    definitions: tuple[Definition, ...] = ()
    """The definitions given, now with a reading for each one that passed."""
    geometry: bool = False


class Unfaithful(Exception):
    """A mechanical check failed. The message goes back to the formaliser, and into the report."""


def read(
    lean: JournalledLean, text: str, body: str, definitions: Sequence[Definition]
) -> Statement:
    """`text` as Lean reads it."""
    description = lean.describe(text, definitions)
    if not description.ok:
        messages = with_hints(lean.checker, description.messages)
        raise Unfaithful("Lean can't read it: " + "\n".join(messages))
    return Statement(
        text=text, body=body, printed=description.printed, definitions=description.definitions
    )


def screen(
    lean: JournalledLean,
    statement: Statement,
    definitions: Sequence[Definition],
    intended: str,
    satisfiable: str | None = None,
) -> Statement:
    """The mechanical checks. `satisfiable` is the statement less what it assumes only to refute."""
    found = lints(lean.checker, lean.obligation(statement.text, definitions))
    if fatal := [lint.message for lint in found if lint.fatal]:
        raise Unfaithful("; ".join(fatal))
    if not intended.strip() and (doubts := [lint.message for lint in found if not lint.mild]):
        raise Unfaithful("; ".join(doubts))
    if lean.vacuous(lean.obligation(satisfiable or statement.text, definitions), VACUITY_SECONDS):
        raise Unfaithful(VACUOUS)
    return statement.model_copy(update={"warnings": tuple(lint.message for lint in found)})


def judge(
    asker: Asker,
    candidates: Sequence[Candidate],
    definitions: Sequence[Definition],
    step: str,
    sample: tuple[int, ...],
) -> Judgement:
    """Blind back-translation, then comparison with the claims: two calls for the whole batch."""
    if not candidates:
        return Judgement(definitions=tuple(definitions))
    bodies = {name: body for c in candidates for name, body in c.statement.definitions.items()}
    unread = [d for d in definitions if d.reading is None and declares(d, bodies)]
    ids = [*(f"def {d.name}" for d in unread), *(c.id for c in candidates)]
    texts = ([(c.id, c.statement.text) for c in candidates], [d.lean for d in definitions])
    shown = {"candidates": candidates, "bodies": bodies, "unread": unread}

    def silent(outcome: NoAnswer) -> Judgement:
        objections = {c.id: f"its faithfulness is unchecked. {outcome.reason}" for c in candidates}
        return Judgement(objections=objections, definitions=tuple(definitions))

    translated = asker.ask(
        Question(
            Role.VERIFIER,
            "back_translate",
            replies.Readings,
            about=texts,
            values=shown,
            step=step,
            attempt=sample,
            check=_covers(ids, lambda reply: reply.readings),
            blind=True,
        )
    )
    if isinstance(translated, NoAnswer):
        return silent(translated)
    readings = {reading.id: reading.says for reading in translated.readings}
    compared = asker.ask(
        Question(
            Role.VERIFIER,
            "compare",
            replies.Comparisons,
            about=(*texts, [c.claim for c in candidates], [d.meaning for d in unread], readings),
            values={**shown, "readings": readings, "definitions": definitions},
            step=step,
            attempt=sample,
            check=_covers(ids, lambda reply: reply.comparisons),
        )
    )
    if isinstance(compared, NoAnswer):
        return silent(compared)
    return _judgement(candidates, definitions, {i: readings[i] for i in ids}, compared)


def _judgement(
    candidates: Sequence[Candidate],
    definitions: Sequence[Definition],
    readings: dict[str, str],
    compared: replies.Comparisons,
) -> Judgement:
    faults = {
        each.id: f"its back-translation is {each.verdict} "
        f"{'than' if each.verdict == 'weaker' else 'from'} what was meant. {each.analysis}".strip()
        for each in compared.comparisons
        if each.verdict != "faithful"
    }
    passed = {name: says for name, says in readings.items() if name not in faults}
    definitions = [
        d.model_copy(update={"reading": d.reading or passed.get(f"def {d.name}")})
        for d in definitions
    ]
    judgement = Judgement(definitions=tuple(definitions), geometry=compared.geometry)
    for candidate in candidates:
        statement = candidate.statement
        wrong = [d for d in definitions if d.reading is None and declares(d, statement.definitions)]
        if wrong:
            fault = faults[f"def {wrong[0].name}"]
            judgement.objections[candidate.id] = f"it uses `{wrong[0].name}`, and {fault}"
        elif candidate.id in faults:
            judgement.objections[candidate.id] = faults[candidate.id]
        else:
            reading = {"reading": readings[candidate.id]}
            judgement.accepted[candidate.id] = statement.model_copy(update=reading)
    return judgement


def _covers(
    ids: Sequence[str], entries: Callable[[Reply], Iterable[replies.Reading | replies.Comparison]]
) -> Callable[[Reply], None]:
    def check(reply: Reply) -> None:
        given = [entry.id for entry in entries(reply)]
        if wrong := [name for name in ids if given.count(name) != 1]:
            raise ValueError(f"it needs exactly one entry with each of the ids {wrong}")

    return check
