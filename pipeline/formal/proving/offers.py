"""Asks a model for a proof, and reads its reply: fenced blocks, a whole Lean file, or JSON."""

import contextlib
from collections import defaultdict

from pipeline.formal import source
from pipeline.formal.proving.assignment import Assignment, Memory
from pipeline.formal.replies import ProofOffer
from pipeline.lean import search as lemmas
from pipeline.lean.check.checker import Checker
from pipeline.lean.header import split_header
from pipeline.lean.install.offers import own_words_in
from pipeline.markdown import fenced_blocks
from pipeline.models.asker import Asker, NoAnswer, Question
from pipeline.models.parsing import ReplyError, after_thinking, parse_reply
from pipeline.models.prompts import render
from pipeline.runs.settings import CODE_BLANK, Role

_QUERIES_ANSWERED = 6
_LEMMAS_SHOWN = 8


def proof_writer(asker: Asker) -> Role:
    return Role.PROVER if Role.PROVER in asker.panel.seats else Role.FORMALISER


def ask_for_proof(
    asker: Asker, checker: Checker, assignment: Assignment, memory: Memory, attempt: tuple[int, ...]
) -> ProofOffer | NoAnswer:
    role, settings, obligation = proof_writer(asker), asker.ledger.settings, assignment.obligation
    theorem = source.theorem("goal", obligation.hypotheses, obligation.statement, "by sorry")
    template = settings.prover_template if role is Role.PROVER else ""
    searches = settings.lemma_search and not template
    values = {
        "assignment": assignment,
        "memory": memory,
        "theorem": theorem,
        "words": {} if checker.project else own_words_in(theorem + obligation.definitions),
        "settings": settings,
        "sample": asker.ledger.sample,
        "found": _searched(checker, assignment, memory) if searches else {},
        "may_decompose": len(assignment.origin.above) < settings.max_depth,
    }
    return asker.ask(
        Question(
            role,
            "prove",
            ProofOffer,
            about=assignment.about,
            values=values,
            step=assignment.name,
            attempt=(assignment.revision, *attempt),
            voice=Role.FORMALISER,
            in_blocks=True,
            parse=read_offer,
            verbatim=_in_template(template, assignment, memory, theorem) if template else None,
        )
    )


def _searched(checker: Checker, assignment: Assignment, memory: Memory) -> dict[str, str]:
    """What search gives for the goal that is open, and for the model's own latest queries."""
    goal, answers = memory.goal or assignment.obligation, {}
    with contextlib.suppress(lemmas.QueryError):
        found = lemmas.for_goal(checker, goal.statement, _LEMMAS_SHOWN, goal)
        answers = {"the open goal": "\n".join(map(str, found))} if found else {}
    for query in memory.queries[-_QUERIES_ANSWERED:]:
        try:
            found = lemmas.search(checker, query, _LEMMAS_SHOWN, assignment.obligation)
            answers[query] = "\n".join(map(str, found)) or "Nothing."
        except lemmas.QueryError as error:
            answers[query] = str(error)
    return answers


def _in_template(template: str, assignment: Assignment, memory: Memory, theorem: str) -> str:
    """A specialised prover is shown a file to complete, under the header that it was trained on."""
    obligation = assignment.obligation
    context = split_header(obligation.context).body.strip()
    code = source.joined("import Mathlib", context, obligation.definitions, theorem)
    ours = render("prover/file", code=code)
    prompt = ours if template == "file" else template.replace(CODE_BLANK, code)
    return source.joined(prompt, render("prover/refused", failure=memory.failure))


def read_offer(text: str) -> ProofOffer:
    """Of several blocks of one kind the last counts: a prover sketches before it proves."""
    with contextlib.suppress(ReplyError):
        return parse_reply(text, ProofOffer)
    notes = after_thinking(text).replace("\r\n", "\n")
    kinds: defaultdict[str, list[str]] = defaultdict(list)
    for block in fenced_blocks(notes):
        words = [word.lower() for word in block.info if word.lower() not in ("lean", "lean4")]
        kinds[words[0] if words else "proof"].append(block.text)
        notes = notes.replace(block.whole, "")
    if not kinds.keys() & {"proof", "disproof", "search", "lacks"}:
        raise ReplyError("it has no block fenced as `lean`, `lean disproof`, `search` or `lacks`")
    last = {
        kind: kinds[kind][-1] for kind in ("helpers", "proof", "disproof", "lacks") if kinds[kind]
    }
    queries = [line.strip() for block in kinds["search"] for line in block.splitlines()]
    return ProofOffer(notes=notes.strip(), search=tuple(filter(None, queries)), **last)
