"""How each event changes the state. Pure: the same journal always gives the same state."""

from dataclasses import replace
from typing import TypeVar

from pipeline.proof.conjectures import Notebook
from pipeline.proof.dag import Dag, Node
from pipeline.proof.evidence import Argument, LeanFailure, Review, Turn
from pipeline.proof.labels import Label, provisional_labels
from pipeline.proof.plan import ROOT, Plan, Step
from pipeline.proof.rulings import Action
from pipeline.runs import events as ev
from pipeline.runs.acts import after_act
from pipeline.runs.disproofs import disproofs_after, shared
from pipeline.runs.lemmas import fold_lemma
from pipeline.runs.settings import Settings
from pipeline.runs.state import Archived, Sample, State

MAX_RETRACTIONS = 2

T = TypeVar("T")


def begin(start: ev.Started) -> State:
    root = Node(Step(id=ROOT, claim=start.problem.text), start.problem.text)
    sample = Sample(Dag({ROOT: root}, quoted=start.command == "verify"))
    return State(start, start.settings, (sample,) * start.settings.samples)


def is_stale(state: State, event: ev.Event) -> bool:
    """Whether `event` is a result for a plan or a step that has since been revised."""
    if not isinstance(event, ev.SampleEvent):
        return False
    sample = state.samples[event.sample]
    match event:
        case ev.StepEvent():
            node = sample.dag.nodes.get(event.step)
            return event.plan != sample.number or node is None or node.revision != event.revision
        case ev.Stated() | ev.Assessed():
            return event.epoch != sample.epoch
        case ev.Audited():
            return event.seal != sample.dag.seal
    return False


def fold(state: State, event: ev.Event) -> State:
    state = replace(state, length=state.length + 1)
    match event:
        case ev.BlockRead():
            problem = state.start.problem.model_copy(update={"lean": event.block})
            return replace(state, start=state.start.model_copy(update={"problem": problem}))
        case ev.Configured():
            more_means = _has_more_means(event.settings, state.settings)
            return replace(
                state,
                samples=tuple(_reopened(sample, more_means) for sample in state.samples),
                settings=event.settings,
                models=event.models,
                notices=event.notices,
                release=event.release,
                stopped=None,
            )
        case ev.Pinned() if state.settings.formal:
            samples = tuple(
                replace(each, dag=replace(each.dag, environment=event.fingerprint))
                for each in state.samples
            )
            return replace(state, environment=event, samples=samples)
        case ev.Replied():
            return replace(state, calls=(*state.calls, event))
        case ev.Checked():
            return replace(state, lean_seconds=state.lean_seconds + event.seconds)
        case ev.LemmaRaised() | ev.LemmaProved() | ev.LemmaRefuted():
            return fold_lemma(state, event)
        case ev.Executed():
            return replace(state, executions=(*state.executions, event))
        case ev.Stopped():
            return replace(state, stopped=event.reason)
        case ev.SampleEvent() if not is_stale(state, event):
            return _fold_in_sample(state, event)
    return state


def _has_more_means(now: Settings, before: Settings) -> bool:
    means = ("engine_seconds", "repair_rounds", "proof_calls", "max_depth")
    return any(getattr(now, name) > getattr(before, name) for name in means)


def _reopened(sample: Sample, more_means: bool) -> Sample:
    """A limit or a crash is no result, so a resumed run looks at such a step again.

    That costs nothing where no limit has been raised: the journal still answers each question.
    """
    dag = sample.dag
    for node in sample.dag.nodes.values():
        failure = node.failure
        if failure and not failure.vacuous and (failure.exhausted or more_means):
            node = replace(node, failure=None)
        # In a search, the Meta-Strategist rules on a stall.
        dag = dag.with_node(replace(node, stalled=None) if dag.quoted else node)
    return replace(sample, dag=dag)


def _fold_in_sample(state: State, event: ev.SampleEvent) -> State:
    samples = list(state.samples)
    before = samples[event.sample]
    after = _fold_sample(before, event)
    gives_up = after.pending is not None and after.pending.action is Action.ABORT
    if isinstance(event, ev.Planned | ev.Ruled) and not gives_up and _is_assessed(state, after):
        after = replace(after, dag=replace(after.dag, awaits_assessment=True))
    samples[event.sample] = after
    state = replace(state, samples=tuple(samples))
    if isinstance(event, ev.Act):
        state = replace(state, acts=(*state.acts, event))
    if isinstance(event, ev.Rewritten):
        state = replace(state, start=state.start.model_copy(update={"solution": event.solution}))
    record = disproofs_after(before, after, event)
    return state if record == before.dag.disproofs else shared(state, record)


def _is_assessed(state: State, sample: Sample) -> bool:
    """`refine` and `--gate` have the Verifier read the whole from the start."""
    searches = state.settings.strategy == "search" and not state.start.gate
    return searches or sample.dag.quoted or len(sample.dag.nodes) > 1


def _fold_sample(sample: Sample, event: ev.SampleEvent) -> Sample:
    match event:
        case ev.Advised():
            return replace(sample, advice=event)
        case ev.Noted():
            return replace(sample, notebook=noted(sample.notebook, event))
        case ev.Explored():
            return replace(sample, exploration=event)
        case ev.Drafted():
            return replace(sample, draft=event)
        case ev.Gated():
            return replace(sample, gated=event)
        case ev.RootStated():
            return _root_stated(sample, event)
        case ev.Planned():
            return _planned(sample, event)
        case ev.Stated():
            return _stated(sample, event)
        case ev.StepEvent():
            return _step_result(sample, sample.dag.nodes[event.step], event)
        case ev.Ruled():
            return _ruled(sample, event)
        case ev.Audited():
            return _audited(sample, event)
        case ev.Assessed():
            return _assessed(sample, event)
        case ev.Act():
            return after_act(sample, event)
        case ev.Finished():
            return replace(sample, finished=event)
    return sample


def noted(notebook: Notebook, event: ev.Noted) -> Notebook:
    """`notebook` with whatever `event` adds to it. Nothing is ever taken out."""

    def joined(old: tuple[T, ...], new: tuple[T, ...]) -> tuple[T, ...]:
        return (*old, *(entry for entry in new if entry not in old))

    return Notebook(
        joined(notebook.experiments, event.experiments),
        joined(notebook.observations, event.observations),
        joined(notebook.conjectures, event.conjectures),
        joined(notebook.predictions, event.predictions),
        joined(notebook.withdrawals, event.withdrawals),
    )


def _root_stated(sample: Sample, event: ev.RootStated) -> Sample:
    root = event.root
    statement = root.closed_statement if root else None
    dag = sample.dag.with_node(sample.dag.nodes[ROOT].restated(statement, event.failure))
    return replace(sample, dag=dag, root=root, root_failure=event.failure)


def _planned(sample: Sample, event: ev.Planned) -> Sample:
    plan, old, fresh = event.plan, sample.dag.nodes, event.number != sample.number
    if fresh and sample.plan is not None:
        sample = replace(
            sample,
            archive=(*sample.archive, Archived(sample.number, sample.plan, sample.dag)),
            kept_steps=reusable_steps(sample),
            bindings={},
        )
    known = sample.kept_steps if fresh else {**sample.kept_steps, **old}
    nodes: dict[str, Node] = {}
    for step in plan.ordered():
        claim = plan.closed_claim(step)
        kept = known.get(step.id) if step.id in event.kept else None
        if kept and kept.claim == claim:
            nodes[step.id] = replace(kept, step=step)
            if sample.dag.quoted and not _is_argued_alike(sample, kept, plan, step):
                unread = replace(nodes[step.id], revision=sample.epoch, review=None, stalled=None)
                nodes[step.id] = replace(unread, argument=Argument(prose=step.proof))
        else:
            argument = Argument(prose=step.proof) if step.proof else None
            nodes[step.id] = Node(step, claim, sample.epoch, argument=argument)
    nodes[ROOT] = _replanned_root(sample, event)
    dag = replace(sample.dag, nodes=nodes)
    return replace(
        sample,
        dag=dag,
        number=event.number,
        plan=plan,
        pending=None,
        finished=None,
        awaits_split=False,
    )


def _is_argued_alike(sample: Sample, old: Node, plan: Plan, step: Step) -> bool:
    """Whether the review of `old` is of the same words, from the same claims, as `step` has."""
    claims = {each.id: plan.closed_claim(each) for each in plan.steps}
    before = [sample.dag.nodes[name].claim for name in old.step.depends_on]
    return old.step.proof == step.proof and before == [claims[name] for name in step.depends_on]


def reusable_steps(sample: Sample) -> dict[str, Node]:
    """The verified steps so far, each freed from its plan's scopes."""
    dag, proved = sample.dag, dict(sample.kept_steps)
    for name, label in provisional_labels(dag).items():
        node = dag.nodes[name]
        if label is Label.VERIFIED and name != ROOT:
            step = Step(id=name, claim=node.claim, tag=node.step.tag, depends_on=dag.rests_on(node))
            proved[name] = replace(node, step=step)
    return proved


def _replanned_root(sample: Sample, event: ev.Planned) -> Node:
    old, conclusion = sample.dag.nodes[ROOT], event.plan.conclusion
    step = Step(id=ROOT, claim=old.claim)
    root = Node(
        step, old.claim, sample.epoch, retractions=old.retractions, answer=event.plan.answer
    )
    root = replace(root, vacuous_locks=old.vacuous_locks)
    if sample.root is None:
        root = replace(root, unstated=sample.root_failure)
    elif sample.root.answer_type is None:
        root = replace(root, statement=old.statement, proof=old.proof, refutation=old.refutation)
    if conclusion is None:
        cites_all = step.model_copy(update={"depends_on": [s.id for s in event.plan.steps]})
        return replace(root, step=cites_all, stalled="The plan reaches only a partial result.")
    step = Step(id=ROOT, claim=old.claim, **conclusion.model_dump())
    return replace(root, step=step, argument=Argument(prose=conclusion.proof))


def _stated(sample: Sample, event: ev.Stated) -> Sample:
    dag = sample.dag
    for name, node in sample.dag.nodes.items():
        if name in event.statements or name in event.failures:
            dag = dag.with_node(node.restated(event.statements.get(name), event.failures.get(name)))
    return replace(
        sample,
        dag=dag,
        definitions=event.definitions,
        bindings=event.bindings,
        batches=sample.batches + 1,
    )


def _step_result(sample: Sample, node: Node, event: ev.StepEvent) -> Sample:
    match event:
        case ev.Retracted():
            retractions = (*node.retractions, event.reason)
            # No model may put a statement of its own in the place of a person's.
            is_own = node.statement is not None and node.statement.author is not None
            final = event.reason if is_own or len(retractions) > MAX_RETRACTIONS else None
            node = replace(node.restated(None, final), retractions=retractions, refutation=None)
            if node.id == ROOT:
                sample = replace(sample, root=None, root_failure=final)
        case ev.Proved():
            node = replace(node, proof=event.proof, failure=None)
        case ev.Refuted():
            node = replace(node, refutation=event.refutation)
        case ev.Unproved():
            shown = [node.statement.lock] if event.failure.vacuous and node.statement else []
            node = replace(node, failure=event.failure, vacuous_locks=(*node.vacuous_locks, *shown))
        case ev.Argued():
            node = replace(node, argument=event.argument, review=None)
        case ev.Reviewed():
            node = replace(node, argument=event.review.argument, review=event.review)
        case ev.Stalled():
            node = replace(node, stalled=event.reason)
    return replace(sample, dag=sample.dag.with_node(node))


def _ruled(sample: Sample, event: ev.Ruled) -> Sample:
    ruling, dag = event.consultation.ruling, sample.dag
    sample = replace(sample, consultations=(*sample.consultations, event.consultation))
    troubled = {trouble.step for trouble in event.consultation.troubles}
    voided = dag.with_descendants([ruling.step or ROOT])
    for node in sample.dag.nodes.values():
        again = replace(
            node, revision=sample.epoch, argument=None, review=None, stalled=None, failure=None
        )
        if ruling.action is Action.CONTINUE and node.id in troubled:
            dag = dag.with_node(again)
        elif ruling.action is Action.TRACE_BACK and node.id in voided:
            dag = dag.with_node(replace(again, proof=None))
    pending = None if ruling.action is Action.CONTINUE else ruling
    return replace(sample, dag=dag, pending=pending, finished=None)


def _audited(sample: Sample, event: ev.Audited) -> Sample:
    if not event.failures:
        dag = replace(sample.dag, audited=event.seal)
        return replace(sample, dag=dag, audit=event)
    dag = replace(sample.dag, audited=None)
    for node in sample.dag.nodes.values():
        if node.id in event.failures:
            failure = LeanFailure(reason=f"Proof.lean failed its audit: {event.failures[node.id]}")
            dag = dag.with_node(replace(node, proof=None, refutation=None, failure=failure))
    return replace(sample, dag=dag)


def _assessed(sample: Sample, event: ev.Assessed) -> Sample:
    if event.opinion is None:
        # Where Lean joined the steps, nothing can fall between them. So a released recording that
        # is replayed with a spoilt proof still gives `conditional`, though it never had this call.
        waived = event.unrecorded and provisional_labels(sample.dag)[ROOT] is Label.CONDITIONAL
        dag = replace(sample.dag, awaits_assessment=sample.dag.quoted or not waived)
        return replace(sample, dag=dag, assessment=event)
    dag = replace(_objected(sample.dag, event.opinion), awaits_assessment=False)
    return replace(sample, dag=dag, assessment=event)


def _objected(dag: Dag, opinion: Turn) -> Dag:
    """An objection to the whole joins the debate of each step that it names, or the root's."""
    if opinion.decision == "accept":
        return dag
    places = [f.step if f.step and f.step in dag.nodes else ROOT for f in opinion.findings]
    falls_short = opinion.delivers is False or (dag.quoted and not opinion.delivers)
    for name in {*places, *([ROOT] if falls_short or not places else [])}:
        node = dag.nodes[name]
        own = tuple(f for f, place in zip(opinion.findings, places, strict=True) if place == name)
        earlier = node.review.debate if node.review else ()
        review = Review(
            argument=node.argument or Argument(prose=""),
            debate=(*earlier, opinion.model_copy(update={"findings": own})),
        )
        dag = dag.with_node(replace(node, review=review))
    return dag
