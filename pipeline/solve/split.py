"""Splits a written proof into steps that each quote their own lines, and labels someone else's."""

from collections.abc import Sequence

from pipeline.models.asker import NoAnswer, Question
from pipeline.proof.passages import Passage, passages
from pipeline.proof.plan import Conclusion, Plan, PlanError, Step
from pipeline.runs import events
from pipeline.runs.settings import Role
from pipeline.solve.replies import Split
from pipeline.solve.search import carry_through
from pipeline.solve.team import Team

MAX_STEPS = 60


def verify(team: Team) -> str | None:
    """`prove verify`. Nothing is mended: a step that fails stays failed."""
    solution = team.ledger.journal.state.start.solution or ""
    sample = team.ledger.sample
    if (sample.plan is None or sample.awaits_split) and (obstacle := split(team, solution)):
        return obstacle
    carry_through(team, to_the_end=True)
    return None


def split(team: Team, solution: str) -> str | None:
    """Journals the plan that `solution` follows, or returns why there is none."""
    numbered, sample = passages(solution), team.ledger.sample
    earlier = sample.plan if sample.awaits_split else None
    reply = team.asker.ask(
        Question(
            Role.REASONER,
            "split",
            Split,
            about=(solution,),
            values={"passages": numbered, "max_steps": MAX_STEPS, "earlier": earlier},
            check=lambda reply: _plan(reply, numbered),
            essential=True,
        )
    )
    if isinstance(reply, NoAnswer):
        return f"The proof was not split into steps. {reply.reason}"
    kept = tuple(step.id for step in earlier.steps) if earlier else ()
    number = sample.number if earlier else sample.number + 1
    team.ledger.record(events.Planned(number=number, plan=_plan(reply, numbered), kept=kept))
    return None


def _plan(reply: Split, numbered: Sequence[Passage]) -> Plan:
    """Code cuts the quotations from the text, so a model can neither alter nor skip a line."""
    cited = {n for step in reply.steps for n in step.passages}
    cited.update(reply.conclusion.passages, reply.remarks)
    known = {passage.number for passage in numbered}
    if cited - known:
        raise PlanError(f"there is no passage {min(cited - known)}")
    if known - cited:
        raise PlanError(f"passages {sorted(known - cited)} are in no step and not in `remarks`")
    if len(reply.steps) > MAX_STEPS:
        raise PlanError(f"use at most {MAX_STEPS} steps")

    def quotation(numbers: Sequence[int]) -> tuple[str, tuple[int, ...]]:
        chosen = [passage for passage in numbered if passage.number in numbers]
        return "\n".join(p.text for p in chosen), tuple(dict.fromkeys(p.line for p in chosen))

    steps = []
    for step in reply.steps:
        proof, lines = quotation(step.passages)
        steps.append(Step(**step.model_dump(exclude={"passages"}), proof=proof, lines=lines))
    proof, lines = quotation(reply.conclusion.passages)
    conclusion = Conclusion(
        depends_on=reply.conclusion.depends_on,
        proof=proof or "(The author leaves the conclusion to the reader.)",
        lines=lines,
    )
    plan = Plan(
        sketch=reply.sketch,
        answer=reply.answer,
        scopes=reply.scopes,
        steps=tuple(steps),
        conclusion=conclusion,
    )
    plan.check()
    return plan
