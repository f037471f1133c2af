"""How a person's acts change a sample. None of them raises a label: only evidence does."""

from dataclasses import replace

from pipeline.proof.dag import Node
from pipeline.proof.plan import ROOT
from pipeline.runs import events
from pipeline.runs.state import Sample


def after_act(sample: Sample, act: events.Act) -> Sample:
    match act:
        case events.Approved():
            return replace(sample, approvals={**sample.approvals, act.lock: act.author})
        case events.Corrected():
            return _corrected(_reopened(sample), act)
        case events.Retried():
            return _retried(_reopened(sample), act)
        case events.Rewritten():
            dag = replace(sample.dag, awaits_assessment=True)
            return replace(_reopened(sample), dag=dag, awaits_split=True)
    return sample


def _reopened(sample: Sample) -> Sample:
    """A ruling that is still to be carried out was made on what has now changed."""
    return replace(sample, finished=None, pending=None, fresh_starts=sample.fresh_starts + 1)


def _corrected(sample: Sample, act: events.Corrected) -> Sample:
    dag = sample.dag
    for node in sample.dag.nodes.values():
        if node.id in act.statements:
            dag = dag.with_node(node.restated(act.statements[node.id]))
        elif act.statements.keys() & set(node.step.depends_on):
            dag = dag.with_node(replace(node, failure=None))
    failure = None if act.root else sample.root_failure
    return replace(
        sample, dag=dag, root=act.root, root_failure=failure, definitions=act.definitions
    )


def _retried(sample: Sample, act: events.Retried) -> Sample:
    dag = sample.dag
    for name in act.steps:
        node = dag.nodes[name]
        # Someone else's words are never argued anew, and an accepted argument keeps its label.
        if not dag.quoted and _is_objected_to(node):
            dag = replace(dag, awaits_assessment=dag.awaits_assessment or len(dag.nodes) > 1)
            node = replace(node, argument=None, review=None)
        again = replace(node, revision=sample.epoch, failure=None, unstated=None, stalled=None)
        dag = dag.with_node(again)
    return replace(sample, dag=dag, root_failure=None if ROOT in act.steps else sample.root_failure)


def _is_objected_to(node: Node) -> bool:
    return node.review is not None and not node.review.accepted
