"""The orchestrator of the full search. It does no mathematics.

Each part does only what the journal still lacks, so resuming a run is running this again.
"""

from functools import partial

from pipeline.formal.composing.audit import audit_once
from pipeline.models.backend import Pause
from pipeline.proof.dag import Node
from pipeline.proof.labels import Label, lacks_assessment, provisional_labels, verdict
from pipeline.proof.plan import ROOT
from pipeline.proof.rulings import Action, holding_back, troubles, unproved
from pipeline.runs.settings import Role
from pipeline.solve import strategist
from pipeline.solve.exploration import explore
from pipeline.solve.planning import make_plan
from pipeline.solve.steps import work_through
from pipeline.solve.team import Team
from pipeline.solve.verifier import assess
from pipeline.threads import gather, spawn


def search(team: Team) -> str | None:
    """Runs until the root is settled, or returns why the search gave up."""
    ledger = team.ledger
    # An exploration may end in a plan, so it is shown the root. Format 1 had it the other way.
    states_first = not ledger.journal.state.is_format_1 and ledger.sample.plan is None
    if team.prover and (ledger.problem.lean or states_first):
        team.prover.lock_and_try()
    if _root_label(team) is not Label.REFUTED:
        strategist.advise(team)
        explore(team)
    if team.prover and ledger.sample.plan is None:
        team.prover.lock_and_try()
    while _root_label(team) is not Label.REFUTED:
        ruling = ledger.sample.pending
        if ruling and ruling.action is Action.ABORT:
            return f"The Meta-Strategist gave up. {ruling.analysis}".strip()
        if (ruling or ledger.sample.plan is None) and (obstacle := make_plan(team)):
            return obstacle
        carry_through(team)
        found = troubles(ledger.dag) or list(map(unproved, _holding_back(team)))
        if not found or _root_label(team) is Label.REFUTED:
            break
        if obstacle := strategist.rule(team, found):
            return obstacle
    return None


def carry_through(team: Team, to_the_end: bool = False) -> None:
    """Takes the current plan as far as it goes: steps, then the audit, then the last review."""
    # The engine's long try may show up a statement, which is then stated and proved again.
    while True:
        retracted = _retractions(team)
        work_through(team, to_the_end)
        if team.prover and _root_label(team).accepted:
            team.prover.bypass_unproved()
            last_tries = [spawn(partial(team.prover.persist, node)) for node in _holding_back(team)]
            gather(last_tries, mild=Pause)
        if _retractions(team) == retracted:
            break
    if not _root_label(team).accepted:
        return
    # A proof that fails the audit is dropped, and its step falls to the Verifier.
    while team.prover and not audit_once(team.ledger, team.prover.lean):
        work_through(team, to_the_end)
    dag = team.ledger.dag
    label = verdict(dag, provisional_labels(dag))
    if label.accepted and lacks_assessment(dag, label):
        assess(team)


def _holding_back(team: Team) -> list[Node]:
    return holding_back(team.ledger.dag, Label(team.ledger.settings.require))


def _retractions(team: Team) -> int:
    return sum(len(node.retractions) for node in team.ledger.dag.nodes.values())


def engine_alone(team: Team) -> str | None:
    """`--model none`: the user's Lean statement, and no model but perhaps a prover."""
    has_prover = Role.PROVER in team.asker.panel.seats
    if team.prover:
        team.prover.lock_and_try()
    if team.prover and has_prover:
        team.prover.by_model(team.ledger.dag.nodes[ROOT])
        if team.ledger.settings.require == "verified":
            team.prover.persist(team.ledger.dag.nodes[ROOT])
    if _root_label(team) is not Label.OPEN:
        return None
    if failure := team.ledger.sample.root_failure:
        return f"The Lean statement is not verified: {failure}."
    if has_prover:
        return "Neither the engine nor the prover found a proof."
    return "The engine neither proved nor refuted the statement. Connect a model with --model."


def _root_label(team: Team) -> Label:
    return provisional_labels(team.ledger.dag)[ROOT]
