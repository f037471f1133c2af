"""The Reasoner argues a step in prose, and the Verifier debates it."""

from collections.abc import Mapping

from pipeline.explore.lab import MAX_FAILED_SCRIPTS
from pipeline.models.asker import NoAnswer, Question
from pipeline.proof.dag import Node
from pipeline.proof.evidence import Argument, Decision, Execution, Review, Turn
from pipeline.proof.plan import ROOT, Tag
from pipeline.runs import events
from pipeline.runs.settings import Role
from pipeline.solve.replies import ArgumentOffer, Response
from pipeline.solve.team import Team
from pipeline.solve.verifier import consult_verifier


def argue(team: Team, node: Node) -> None:
    """Journals the Reasoner's proof of `node`, with the output of its program if it has one."""
    ledger, lab = team.ledger, team.reasoners_lab
    if node.argument or node.stalled:
        return
    values, failed = _setting(team, node), list[Execution]()
    obstacle = "its program kept failing"
    for number in range(1 + MAX_FAILED_SCRIPTS):
        reply = team.asker.ask(
            Question(
                Role.REASONER,
                "prove",
                ArgumentOffer,
                about=_subject(team, node),
                values={**values, "failed": failed},
                step=node.id,
                attempt=(node.revision, number),
                in_blocks=lab is not None and node.step.tag is Tag.COMPUTE,
            )
        )
        if isinstance(reply, NoAnswer):
            ledger.record(events.Stalled(**ledger.at(node), reason=reply.reason))
            return
        if not reply.proof.strip():
            obstacle = reply.obstacle
            break
        execution = lab.run(reply.program) if lab and reply.program else None
        if execution is None or execution.ok:
            argument = Argument(prose=reply.proof, execution=execution)
            ledger.record(events.Argued(**ledger.at(node), argument=argument))
            return
        failed.append(execution)
    reason = f"The Reasoner could not prove it: {obstacle}"
    ledger.record(events.Stalled(**ledger.at(node), reason=reason))


def debate(team: Team, node: Node) -> None:
    """Journals the Verifier's last word on `node`, after the Reasoner's defences and repairs."""
    ledger, argument = team.ledger, node.argument
    if argument is None or node.review or node.stalled:
        return
    # Nobody may mend someone else's proof, so there is nothing to debate.
    rounds = 1 if ledger.dag.quoted else ledger.settings.debate_rounds
    values, turns = _setting(team, node), list[Turn]()
    earlier = {other.id for other in ledger.dag.nodes.values()} - ledger.dag.with_descendants(
        [node.id]
    )
    while True:
        outcome = consult_verifier(
            team,
            "review",
            about=(*_subject(team, node), argument.prose, argument.execution),
            values={**values, "argument": argument, "turns": turns},
            step=node.id,
            attempt=(node.revision, len(turns)),
            blamable=earlier,
        )
        if isinstance(outcome, NoAnswer):
            ledger.record(events.Stalled(**ledger.at(node), reason=outcome.reason))
            return
        turn, settles = outcome
        turns.append(turn)
        if turn.decision is not Decision.CHALLENGE or len(turns) == rounds:
            break
        response = _respond(
            team, node, {**values, "argument": argument, "turns": turns}, len(turns)
        )
        if isinstance(response, NoAnswer):
            break
        mended = response.stance == "mend"
        turns[-1] = turn.model_copy(update={"response": response.response, "mended": mended})
        if response.stance == "concede":
            break
        if mended:
            lab = team.reasoners_lab
            rerun = lab.run(response.program) if lab and response.program else None
            argument = Argument(prose=response.proof, execution=rerun or argument.execution)
    review = Review(argument=argument, debate=tuple(turns), output_settles=settles)
    ledger.record(events.Reviewed(**ledger.at(node), review=review))


def _respond(
    team: Team, node: Node, values: Mapping[str, object], round_: int
) -> Response | NoAnswer:
    return team.asker.ask(
        Question(
            Role.REASONER,
            "respond",
            Response,
            about=_subject(team, node),
            values=values,
            step=node.id,
            attempt=(node.revision, round_),
        )
    )


def _subject(team: Team, node: Node) -> tuple[object, ...]:
    sample = team.ledger.sample
    answer = sample.plan.answer if sample.plan and node.id == ROOT else None
    return node.claim, answer, [sample.dag.nodes[name].claim for name in node.step.depends_on]


def _setting(team: Team, node: Node) -> dict[str, object]:
    sample = team.ledger.sample
    return {
        "sample": sample,
        "node": node,
        "parents": [sample.dag.nodes[name] for name in node.step.depends_on],
        "code": team.reasoners_lab is not None,
    }
