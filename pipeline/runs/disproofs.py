"""How events change a run's record of refutations. One is never lost with its plan or sample."""

from dataclasses import replace

from pipeline.proof.dag import is_about
from pipeline.proof.evidence import Disproof
from pipeline.proof.plan import ROOT
from pipeline.runs import events as ev
from pipeline.runs.state import Sample, State


def disproofs_after(before: Sample, after: Sample, event: ev.SampleEvent) -> tuple[Disproof, ...]:
    """The run's record, once `event` has taken its sample from `before` to `after`."""
    record = before.dag.disproofs
    match event:
        case ev.Refuted() if new := _disproof(after, event):
            return (*(old for old in record if not _is_of(old, after, event, event.step)), new)
        case ev.Retracted(overturns=True):
            overturned = {"at_fault": "translation", "analysis": event.reason}
            return tuple(
                old.model_copy(update=overturned) if _is_of(old, before, event, event.step) else old
                for old in record
            )
        case ev.Corrected():
            corrected = {"at_fault": "translation", "overturned_by": event.author}
            return tuple(
                old.model_copy(update=corrected) if _is_corrected(old, before, after) else old
                for old in record
            )
        case ev.Audited():
            # What fails its audit was never a refutation.
            failed = [name for name in event.failures if name in before.dag.nodes]
            return tuple(
                old for old in record if not any(_is_of(old, before, event, n) for n in failed)
            )
    return record


def shared(state: State, record: tuple[Disproof, ...]) -> State:
    """`state` with `record` known to every plan of every sample."""
    samples = (
        replace(
            sample,
            dag=replace(sample.dag, disproofs=record),
            archive=tuple(
                replace(old, dag=replace(old.dag, disproofs=record)) for old in sample.archive
            ),
        )
        for sample in state.samples
    )
    return replace(state, samples=tuple(samples))


def _disproof(sample: Sample, event: ev.Refuted) -> Disproof | None:
    node = sample.dag.nodes[event.step]
    if node.statement is None or not sample.dag.refutation(node):
        return None
    return Disproof(
        sample=event.sample,
        plan=event.plan,
        step=event.step,
        claim=node.claim,
        answers=node.answers if node.statement.answer else (),
        statement=node.statement,
        definitions=sample.all_definitions,
        proof=event.refutation,
        at_fault=event.at_fault,
        analysis=event.analysis,
    )


def _is_corrected(disproof: Disproof, before: Sample, after: Sample) -> bool:
    """Whether a person has put another statement in the place of the one that was refuted."""
    for node in before.dag.nodes.values():
        old, new = before.statement_of(node.id), after.statement_of(node.id)
        if old and new and old.lock == new.lock:
            continue
        was_about = disproof.step == node.id == ROOT or is_about(disproof, node)
        if new != old and was_about and not (new and new.lock == disproof.statement.lock):
            return disproof.stands
    return False


def _is_of(disproof: Disproof, sample: Sample, event: ev.SampleEvent, step: str) -> bool:
    """Whether `disproof` is the standing one of that step's present statement."""
    statement = sample.dag.nodes[step].statement
    is_here = (disproof.sample, disproof.step) == (event.sample, step) and disproof.stands
    return is_here and statement is not None and statement.lock == disproof.statement.lock
