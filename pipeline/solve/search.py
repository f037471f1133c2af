"""The orchestrator of the full search. It does no mathematics.

Each part does only what the journal still lacks, so resuming a run is running this again.
"""

from pipeline.formal.composing.audit import audit_sample
from pipeline.proof.labels import Label, lacks_assessment, provisional_labels, verdict
from pipeline.proof.plan import ROOT
from pipeline.proof.rulings import Action, troubles
from pipeline.solve import strategist
from pipeline.solve.exploration import explore
from pipeline.solve.planning import make_plan
from pipeline.solve.steps import work_through
from pipeline.solve.team import Team
from pipeline.solve.verifier import assess


def search(team: Team) -> str | None:
    """Runs until the root is settled, or returns why the search gave up."""
    ledger = team.ledger
    if team.prover and ledger.problem.lean:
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
        found = troubles(ledger.dag)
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
        if _retractions(team) == retracted:
            break
    if not _root_label(team).accepted:
        return
    # A proof that fails the audit is dropped, and its step falls to the Verifier.
    while team.prover and not audit_sample(team.ledger, team.prover.lean):
        work_through(team, to_the_end)
    dag = team.ledger.dag
    label = verdict(dag, provisional_labels(dag))
    if label.accepted and lacks_assessment(dag, label):
        assess(team)


def _retractions(team: Team) -> int:
    return sum(len(node.retractions) for node in team.ledger.dag.nodes.values())


def engine_alone(team: Team) -> str | None:
    """`--model none`: the user's Lean statement, and no model."""
    if team.prover:
        team.prover.lock_and_try()
    if _root_label(team) is not Label.OPEN:
        return None
    if failure := team.ledger.sample.root_failure:
        return f"The Lean statement is not verified: {failure}."
    return "The engine neither proved nor refuted the statement. Connect a model with --model."


def _root_label(team: Team) -> Label:
    return provisional_labels(team.ledger.dag)[ROOT]
