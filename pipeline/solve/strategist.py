"""The Meta-Strategist: one conversation for the whole problem, rebuilt from the journal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.models.asker import NoAnswer, Question
from pipeline.models.backend import Message
from pipeline.models.prompts import render
from pipeline.proof.labels import provisional_labels
from pipeline.proof.plan import Plan
from pipeline.proof.rulings import Action, Consultation, Ruling, Trouble
from pipeline.runs import events
from pipeline.runs.ledger import Ledger
from pipeline.runs.settings import Role
from pipeline.runs.state import Sample
from pipeline.solve.replies import BanCheck, Opening
from pipeline.solve.team import Team

FULL_HISTORY_CHARACTERS = 40_000


def advise(team: Team) -> None:
    """The opening analysis, if the user asked for one."""
    ledger = team.ledger
    if not ledger.settings.opening or ledger.sample.advice or ledger.sample.exploration:
        return
    values = {"settings": ledger.settings}
    reply = team.asker.ask(Question(Role.STRATEGIST, "open", Opening, about=(), values=values))
    if not isinstance(reply, NoAnswer):
        ledger.record(events.Advised(**dict(reply)))


def rule(team: Team, troubles: Sequence[Trouble]) -> str | None:
    """Journals a ruling on `troubles`, or returns why there can be none."""
    ledger, sample = team.ledger, team.ledger.sample
    allowances = _allowances(ledger, troubles)
    if not (allowances if ledger.settings.strategist else Action.REPLAN in allowances):
        return "The limits on replans and trace-backs are used up."
    ruling: Ruling | NoAnswer = Ruling(action=Action.REPLAN)
    if ledger.settings.strategist:
        ruling = _ask(team, troubles, allowances, FULL_HISTORY_CHARACTERS)
    if isinstance(ruling, NoAnswer) and ruling.fault == "overflow":
        ruling = _ask(team, troubles, allowances, 0)
    if isinstance(ruling, NoAnswer):
        return f"There is no ruling. {ruling.reason}"
    plan = sample.plan or Plan()
    consultation = Consultation(
        plan=sample.number,
        sketch=plan.sketch,
        answer=plan.answer,
        troubles=tuple(troubles),
        ruling=ruling,
    )
    ledger.record(events.Ruled(consultation=consultation))
    return None


def _ask(
    team: Team, troubles: Sequence[Trouble], allowances: dict[Action, int], room: int
) -> Ruling | NoAnswer:
    sample, settings = team.ledger.sample, team.ledger.settings
    remembered = sample if settings.memory else replace(sample, consultations=())

    def check(ruling: Ruling) -> None:
        if ruling.action not in (*allowances, Action.ABORT):
            raise ValueError(f"`action` must now be one of {[*map(str, allowances), 'abort']}")
        if ruling.action is Action.TRACE_BACK and ruling.step not in sample.dag.nodes:
            raise ValueError("to trace back, name a step of the current plan in `step`")

    return team.asker.ask(
        Question(
            Role.STRATEGIST,
            "rule",
            Ruling,
            about=([(t.kind, t.step, t.claim) for t in troubles],),
            values={
                "sample": remembered,
                "settings": settings,
                "notebook": sample.notebook,
                "labels": provisional_labels(sample.dag),
                "troubles": troubles,
                "allowances": allowances,
            },
            attempt=(sample.epoch, room == 0),
            check=check,
            history=history(remembered, room),
        )
    )


def screen(team: Team, plan: Plan, round_: int) -> str | None:
    """The ban that a new plan breaks, if it breaks one."""
    sample = team.ledger.sample
    if banned := next((ban for ban in sample.bans if ban.forbids(plan.answer)), None):
        return f"its answer, {banned.text}, is banned: {banned.reason}"
    if not (sample.bans and team.ledger.settings.strategist):
        return None
    reply = team.asker.ask(
        Question(
            Role.STRATEGIST,
            "screen",
            BanCheck,
            about=(plan,),
            values={"sample": sample, "plan": plan},
            attempt=(sample.epoch, round_),
            history=history(sample, 0),
        )
    )
    # A plan that slips through only wastes effort: every step of it is still checked.
    if isinstance(reply, NoAnswer) or not reply.violates:
        return None
    return f"it breaks a ban. {reply.analysis}"


def history(sample: Sample, room: int) -> tuple[Message, ...]:
    """The conversation so far. Exchanges that don't fit in `room` lose detail, oldest first.

    None is dropped: each keeps its plan, its failures, its ruling and its bans.
    """
    exchanges: list[tuple[Message, Message]] = []
    for consultation in reversed(sample.consultations):
        exchange = _exchange(consultation, brief=False)
        room -= sum(len(message.text) for message in exchange)
        exchanges.insert(0, exchange if room >= 0 else _exchange(consultation, brief=True))
    return (*_opening(sample), *(message for exchange in exchanges for message in exchange))


def _opening(sample: Sample) -> Iterator[Message]:
    if sample.advice:
        yield Message("user", render("strategist/opened"))
        yield Message("assistant", sample.advice.model_dump_json(exclude={"event", "sample"}))


def _exchange(consultation: Consultation, brief: bool) -> tuple[Message, Message]:
    report = render("strategist/earlier", consultation=consultation, brief=brief)
    ruling = consultation.ruling.model_dump_json(exclude={"analysis"} if brief else None)
    return Message("user", report), Message("assistant", ruling)


def _allowances(ledger: Ledger, troubles: Sequence[Trouble]) -> dict[Action, int]:
    """How many times each ruling may still be made."""
    settings = ledger.settings
    limits = {
        Action.CONTINUE: settings.max_continues,
        Action.TRACE_BACK: settings.max_trace_backs,
        Action.REPLAN: settings.max_replans,
    }
    if any(trouble.kind == "refutation" for trouble in troubles):
        # No model can overrule the kernel.
        del limits[Action.CONTINUE]
    left = {action: most - ledger.sample.times_ruled(action) for action, most in limits.items()}
    return {action: count for action, count in left.items() if count > 0}
