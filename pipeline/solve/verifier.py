"""The Verifier. It remembers nothing between calls, and repairs nothing."""

from collections.abc import Collection, Mapping

from pipeline.explore.lab import MAX_FAILED_SCRIPTS
from pipeline.models.asker import NoAnswer, Question
from pipeline.proof.evidence import Decision, Execution, Turn
from pipeline.runs import events
from pipeline.runs.settings import Role
from pipeline.solve.replies import Opinion
from pipeline.solve.team import Team


def consult_verifier(
    team: Team,
    purpose: str,
    *,
    about: tuple[object, ...],
    values: Mapping[str, object],
    step: str = "",
    attempt: tuple[int, ...],
    blamable: Collection[str] = (),
) -> tuple[Turn, bool] | NoAnswer:
    """Its opinion, and whether a program's output settles the claim. It may run programs first."""
    ran: list[Execution] = []
    while True:
        lab = team.lab if len(ran) <= MAX_FAILED_SCRIPTS else None

        def check(opinion: Opinion, may_run: bool = lab is not None) -> None:
            if opinion.decision is None and not may_run:
                raise ValueError("no program can be run now, so give a `decision`")
            if opinion.decision is Decision.BLAME and opinion.blames not in blamable:
                raise ValueError("`blames` must name an earlier step; otherwise use `challenge`")

        opinion = team.asker.ask(
            Question(
                Role.VERIFIER,
                purpose,
                Opinion,
                about=about,
                values={**values, "ran": ran, "may_run": lab is not None},
                step=step,
                attempt=(*attempt, len(ran)),
                check=check,
            )
        )
        if isinstance(opinion, NoAnswer):
            return opinion
        if opinion.decision is not None or lab is None:
            return opinion.turn(ran[-1] if ran else None), opinion.output_settles
        ran.append(lab.run(opinion.program or ""))


def assess(team: Team) -> None:
    """The last review, of the solution as a whole: it looks for what falls between the steps."""
    ledger, sample = team.ledger, team.ledger.sample
    nodes = list(sample.dag.nodes.values())
    original = ledger.journal.state.start.solution
    outcome = consult_verifier(
        team,
        "assess",
        about=([(n.claim, n.argument and n.argument.prose) for n in nodes], original),
        values={"sample": sample, "nodes": nodes, "original": original},
        attempt=(sample.epoch,),
        blamable=sample.dag.nodes,
    )
    if isinstance(outcome, NoAnswer):
        unrecorded = outcome.fault == "absent" and ledger.journal.state.is_format_1
        event = events.Assessed(
            epoch=sample.epoch, opinion=None, silence=outcome.reason, unrecorded=unrecorded
        )
    else:
        event = events.Assessed(epoch=sample.epoch, opinion=outcome[0])
    if event != (sample.assessment and sample.assessment.model_copy(update={"sample": 0})):
        ledger.record(event)
