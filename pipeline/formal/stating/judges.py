"""Two judges say whether a statement says what its claim says, before any proof is tried."""

import contextlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pipeline.formal import replies
from pipeline.formal.journalled import JournalledLean
from pipeline.formal.stating.claims import differences
from pipeline.lean.check.statement import Outline, Unreadable, outline
from pipeline.models.asker import Asker, NoAnswer, Question
from pipeline.proof import format1
from pipeline.proof.evidence import Definition, Statement
from pipeline.runs.settings import Role


@dataclass(frozen=True)
class Candidate:
    id: str
    claim: str
    statement: Statement
    intended: str = ""
    """The formaliser's reason why the doubts that Lean raises are harmless."""
    of_answer: bool = False
    """Whether it is a predicate of the answer, and not yet a statement."""
    outline: Outline | None = None


@dataclass(frozen=True)
class Judgement:
    accepted: dict[str, Statement] = field(default_factory=dict)
    objections: dict[str, str] = field(default_factory=dict)
    definitions: tuple[Definition, ...] = ()
    """The definitions given, now with a reading for each one that passed."""
    geometry: bool = False


def problem_claim(problem: str, added_conditions: Sequence[str], answer: str | None = None) -> str:
    """What the root's statement is compared with."""
    parts = [problem, f"The answer is: {answer}"] if answer else [problem]
    if added_conditions:
        parts.append("Nondegeneracy conditions added: " + "; ".join(added_conditions))
    return "\n\n".join(parts)


def judge(
    asker: Asker,
    lean: JournalledLean,
    candidates: Sequence[Candidate],
    definitions: Sequence[Definition],
    step: str,
    attempt: tuple[int, ...],
) -> Judgement:
    """Blind back-translation, then comparison with the claims: two calls for the whole batch."""
    if not candidates:
        return Judgement(definitions=tuple(definitions))
    candidates = [_outlined(lean, c, definitions, asker.ledger.problem.text) for c in candidates]
    bodies = {name: body for c in candidates for name, body in c.statement.definitions.items()}
    unread = [d for d in definitions if not d.is_vouched_for and d.declares_any(bodies)]
    ids = [*(f"def {d.name}" for d in unread), *(c.id for c in candidates)]
    written = ([(c.id, c.statement.text) for c in candidates], [d.lean for d in definitions])
    printed = ([c.statement.printed for c in candidates], bodies)
    subject = format1.subject(written, printed, lean.is_format_1)
    words = {name: text for c in candidates for name, text in c.statement.words.items()}
    shown = {"candidates": candidates, "bodies": words | bodies, "unread": unread}

    def silent(outcome: NoAnswer) -> Judgement:
        objections = {c.id: f"its faithfulness is unchecked. {outcome.reason}" for c in candidates}
        return Judgement(objections=objections, definitions=tuple(definitions))

    translated = asker.ask(
        Question(
            Role.VERIFIER,
            "back_translate",
            replies.Readings,
            about=subject,
            values=shown,
            step=step,
            attempt=attempt,
            check=lambda reply: _require_each(ids, reply.readings),
            blind=True,
        )
    )
    if isinstance(translated, NoAnswer):
        return silent(translated)
    readings = {reading.id: reading.says for reading in translated.readings}
    given = [
        b for n, b in (words | bodies).items() if not any(d.declares_any([n]) for d in definitions)
    ]
    warned = [c.id for c in candidates if c.statement.warnings]
    compared = asker.ask(
        Question(
            Role.VERIFIER,
            "compare",
            replies.Comparisons,
            about=(*subject, [c.claim for c in candidates], [d.meaning for d in unread], readings),
            values={**shown, "readings": readings, "definitions": definitions, "given": given},
            step=step,
            attempt=attempt,
            check=partial(_require_answers, ids, warned),
        )
    )
    if isinstance(compared, NoAnswer):
        return silent(compared)
    return _judgement(candidates, definitions, {i: readings[i] for i in ids}, compared)


def _outlined(
    lean: JournalledLean, candidate: Candidate, definitions: Sequence[Definition], problem: str
) -> Candidate:
    """`candidate` with the checklist that its term gives, and where its claim seems to differ."""
    with contextlib.suppress(Unreadable):
        found = outline(lean.checker, lean.obligation(candidate.statement.text, definitions))
        doubts = {"doubts": tuple(differences(candidate.claim, found, problem))}
        return replace(
            candidate, statement=candidate.statement.model_copy(update=doubts), outline=found
        )
    return candidate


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
        wrong = [
            d for d in definitions if not d.is_vouched_for and d.declares_any(statement.definitions)
        ]
        if wrong:
            fault = faults[f"def {wrong[0].name}"]
            judgement.objections[candidate.id] = f"it uses `{wrong[0].name}`, and {fault}"
        elif candidate.id in faults:
            judgement.objections[candidate.id] = faults[candidate.id]
        else:
            reading = {"reading": readings[candidate.id]}
            judgement.accepted[candidate.id] = statement.model_copy(update=reading)
    return judgement


def _require_each(
    ids: Sequence[str], entries: Iterable[replies.Reading | replies.Comparison]
) -> None:
    given = [entry.id for entry in entries]
    if wrong := [name for name in ids if given.count(name) != 1]:
        raise ValueError(f"it needs exactly one entry with each of the ids {wrong}")


def _require_answers(ids: Sequence[str], warned: Sequence[str], reply: replies.Comparisons) -> None:
    _require_each(ids, reply.comparisons)
    for each in reply.comparisons:
        if each.id in warned and each.verdict == "faithful" and not each.analysis.strip():
            raise ValueError(f"say in the `analysis` of {each.id} why Lean's warnings are harmless")
