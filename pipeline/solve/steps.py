"""Works through the steps of one plan, each as soon as what it needs is there."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from pipeline.models.backend import Pause
from pipeline.proof.labels import provisional_labels
from pipeline.proof.plan import ROOT
from pipeline.proof.rulings import trouble_with, troubles
from pipeline.solve.debate import argue, debate
from pipeline.solve.team import Team
from pipeline.threads import gather, spawn


def work_through(team: Team, to_the_end: bool = False) -> None:
    """Checks the plan's steps. Unless `to_the_end`, a plan that can't succeed is left early."""
    ledger = team.ledger
    if team.prover:
        team.prover.lock_and_try()
    if to_the_end or ledger.dag.quoted:
        _check_steps(team, list(ledger.dag.nodes), patient=False)
        return
    if any(trouble.kind == "refutation" for trouble in troubles(ledger.dag)):
        return
    # A plan that doesn't add up is found before any step is paid for.
    if not ledger.dag.nodes[ROOT].stalled:
        _check_steps(team, [ROOT], patient=False)
        if trouble_with(ledger.dag, ledger.dag.nodes[ROOT]):
            return
    _check_steps(team, [name for name in ledger.dag.nodes if name != ROOT], patient=True)


def _check_steps(team: Team, names: Sequence[str], patient: bool) -> None:
    """Prose is written for all steps at once. If `patient`, each is checked after its parents."""
    dag = team.ledger.dag
    argued: list[Future[None]] = []
    checked: dict[str, Future[None]] = {}
    for node in (dag.nodes[name] for name in names):
        if dag.disproof(node):
            continue
        argued.append(spawn(partial(argue, team, node)))
        parents = [checked[name] for name in node.step.depends_on if patient and name in checked]
        checked[node.id] = spawn(
            partial(_check_step, team, node.id, [argued[-1], *parents], patient)
        )
    gather([*argued, *checked.values()], mild=Pause)


def _check_step(team: Team, name: str, needs: Sequence[Future[None]], patient: bool) -> None:
    gather(needs, mild=Pause)
    ledger = team.ledger
    labels = provisional_labels(ledger.dag)
    node = ledger.dag.nodes[name]
    if node.argument is None or node.stalled:
        return
    if patient and not all(labels[parent].accepted for parent in ledger.dag.rests_on(node)):
        return
    if team.prover:
        team.prover.by_model(node)
    stated, node = node.statement, ledger.dag.nodes[name]
    awaits_restating = stated and not node.statement and not node.unstated
    if awaits_restating or ledger.dag.disproof(node):
        return
    if not ledger.dag.proof(node) or ledger.dag.quoted or ledger.settings.review_prose:
        debate(team, node)
