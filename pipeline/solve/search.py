"""The orchestrator of the full search. It does no mathematics.

Each part does only what the journal still lacks, so resuming a run is running this again.
"""

from pipeline.formal.composing.audit import audit_sample
from pipeline.proof.labels import Label, unaudited_labels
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
    work_through(team, to_the_end)
    if not _root_label(team).accepted:
        return
    if team.prover:
        team.prover.bypass_unproved()
    # A proof that fails the audit is dropped, and its step falls to the Verifier.
    while team.prover and not audit_sample(team.ledger, team.prover.lean):
        work_through(team, to_the_end)
    label = team.ledger.sample.label
    if label.accepted and (label is not Label.VERIFIED or team.ledger.dag.quoted):
        assess(team)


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
    return unaudited_labels(team.ledger.dag)[ROOT]
