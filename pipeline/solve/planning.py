"""The Reasoner plans, plans again, or amends a plan after a trace-back."""

from pipeline.explore.experiments import against_table
from pipeline.explore.lab import ProgramError
from pipeline.models.asker import NoAnswer, Question
from pipeline.proof.dag import Node
from pipeline.proof.plan import ROOT, Plan, PlanError
from pipeline.proof.rulings import Action
from pipeline.runs import events
from pipeline.runs.fold import reusable_steps
from pipeline.runs.ledger import Ledger
from pipeline.runs.settings import Role
from pipeline.runs.state import Sample
from pipeline.solve import strategist
from pipeline.solve.replies import PlanReply
from pipeline.solve.team import Team

ROUNDS = 3


def make_plan(team: Team) -> str | None:
    """Journals the next plan, or returns why there is none."""
    ledger, sample = team.ledger, team.ledger.sample
    number = sample.number if _amending(sample) else sample.number + 1
    objections: list[tuple[Plan, str]] = []
    explored = sample.exploration.solution if sample.exploration else None
    if sample.plan is None and explored and _stands_as_explored(sample, explored):
        ledger.record(events.Planned(number=number, plan=explored))
        return None
    for round_ in range(ROUNDS):
        reply = _ask(team, objections, round_)
        if isinstance(reply, NoAnswer):
            return f"There is no plan. {reply.reason}"
        plan, kept = assemble(ledger, reply)
        objection = _against_experiments(team, reply) or strategist.screen(team, plan, round_)
        if objection is None:
            ledger.record(events.Planned(number=number, plan=plan, kept=kept))
            return None
        objections.append((plan, objection))
    return f"No plan could be used. The last one: {objections[-1][1]}"


def assemble(ledger: Ledger, reply: PlanReply) -> tuple[Plan, tuple[str, ...]]:
    """The whole plan that `reply` amounts to, and the steps that it keeps. Raises `PlanError`."""
    sample = ledger.sample
    standing, proved = _standing(sample), _kept_steps(sample)
    old = sample.plan if _amending(sample) and sample.plan else Plan()
    available = {**proved, **standing}
    new = [s for s in reply.steps if s.id not in available or s.claim != available[s.id].step.claim]
    if taken := [step.id for step in new if step.id in available]:
        raise PlanError(f"{taken[0]} is kept as it is; give each new step a new id")
    if len(new) + len(standing) > ledger.settings.max_steps:
        raise PlanError(f"a plan may have at most {ledger.settings.max_steps} steps")
    cited = {name for step in (*new, reply.conclusion) if step for name in step.depends_on}
    cited |= standing.keys()
    for _ in available:
        cited |= {p for n in available.values() if n.id in cited for p in n.step.depends_on}
    kept = [node for node in available.values() if node.id in cited]
    inhabited = {scope.id: scope for node in kept for scope in old.enclosing(node.step.scope)}
    inhabited |= {s.id: s for node in kept for s in old.scopes if s.id in node.step.closes}
    if changed := [s.id for s in reply.scopes if inhabited.get(s.id, s) != s]:
        raise PlanError(f"scope {changed[0]} holds steps that are kept; give a new scope a new id")
    mentioned = {name for step in new for name in (step.scope, *step.closes)}
    redeclared = {scope.id for scope in reply.scopes}
    carried = {s.id: s for s in old.scopes if s.id in mentioned} | inhabited
    plan = Plan(
        sketch=reply.sketch or old.sketch,
        answer=reply.answer or old.answer,
        scopes=(*(s for s in carried.values() if s.id not in redeclared), *reply.scopes),
        steps=(*(node.step for node in kept), *new),
        conclusion=reply.conclusion,
    )
    plan.check(open_ended=inhabited)
    if plan.conclusion and _lacks_answer(sample, plan):
        raise PlanError("the problem asks for an answer, so give it in `answer`")
    return plan, tuple(node.id for node in kept)


def _lacks_answer(sample: Sample, plan: Plan) -> bool:
    return bool(sample.root and sample.root.answer_type and not plan.answer)


def _amending(sample: Sample) -> bool:
    return sample.pending is not None and sample.pending.action is Action.TRACE_BACK


def _standing(sample: Sample) -> dict[str, Node]:
    """The steps that a trace-back leaves alone: all but its step and that step's descendants."""
    if not (_amending(sample) and sample.pending):
        return {}
    voided = sample.dag.with_descendants([sample.pending.step or ROOT, ROOT])
    return {name: node for name, node in sample.dag.nodes.items() if name not in voided}


def _kept_steps(sample: Sample) -> dict[str, Node]:
    if not _amending(sample):
        return reusable_steps(sample)
    voided = sample.dag.nodes.keys() - _standing(sample).keys()
    proved: dict[str, Node] = {}
    for name, node in sample.kept_steps.items():
        if name not in voided and proved.keys() >= set(node.step.depends_on):
            proved[name] = node
    return proved


def _stands_as_explored(sample: Sample, plan: Plan) -> bool:
    """A solution from the exploration skips planning, unless there is something to check it by."""
    has_table = plan.answer and sample.notebook.standing_experiments
    return not (_lacks_answer(sample, plan) or has_table or sample.bans)


def _ask(team: Team, objections: list[tuple[Plan, str]], round_: int) -> PlanReply | NoAnswer:
    ledger, sample = team.ledger, team.ledger.sample
    experiments = [experiment.id for experiment in sample.notebook.experiments]
    has_tables = team.lab is not None and bool(sample.notebook.standing_experiments)

    def check(reply: PlanReply) -> None:
        assemble(ledger, reply)
        named = [part.experiment for part in (reply.prediction, reply.withdraw) if part]
        if has_tables and (unknown := [name for name in named if name not in experiments]):
            raise ValueError(f"`experiment` must be one of {experiments}, not {unknown[0]}")
        standing = [name for name in sample.notebook.standing_ids if name != _withdrawn_by(reply)]
        if has_tables and reply.prediction and reply.prediction.experiment not in standing:
            raise ValueError(f"{reply.prediction.experiment} is withdrawn, and can test nothing")
        if has_tables and reply.answer and not (named or reply.unrelated_to_tables):
            raise ValueError("give `prediction`, or say in `unrelated_to_tables` why there is none")

    return team.asker.ask(
        Question(
            Role.REASONER,
            "plan",
            PlanReply,
            about=(),
            values={
                "sample": sample,
                "settings": ledger.settings,
                "notebook": sample.notebook,
                "amending": _amending(sample),
                "kept": list({**_kept_steps(sample), **_standing(sample)}.values()),
                "objections": objections,
                "code": team.reasoners_lab is not None,
                "has_tables": has_tables,
            },
            attempt=(sample.epoch, round_),
            check=check,
            essential=True,
            in_blocks=has_tables,
        )
    )


def _withdrawn_by(reply: PlanReply) -> str | None:
    return reply.withdraw.experiment if reply.withdraw else None


def _against_experiments(team: Team, reply: PlanReply) -> str | None:
    if reply.withdraw and reply.withdraw.experiment in team.ledger.sample.notebook.standing_ids:
        withdrawal = (reply.withdraw.experiment, reply.withdraw.reason)
        team.ledger.record(events.Noted(withdrawals=(withdrawal,)))
    if not (team.lab and reply.prediction and (experiment := reply.prediction.experiment)):
        return None
    try:
        miss = against_table(
            team.lab, team.ledger.sample.notebook, experiment, reply.prediction.program
        )
    except ProgramError as error:
        return f"its `prediction` failed: {error}"
    if miss is None:
        return None
    return (
        f"its answer gives {miss.predicted} on the case {list(miss.case)}, "
        f"where {experiment} observed {miss.observed}"
    )
