"""How each event changes the state. Pure: the same journal always gives the same state."""

from dataclasses import replace
from typing import TypeVar

from pipeline.proof.conjectures import Notebook
from pipeline.proof.dag import Dag, Node
from pipeline.proof.evidence import Argument, LeanFailure, Review, Statement, Turn
from pipeline.proof.labels import Label, unaudited_labels
from pipeline.proof.plan import ROOT, Step
from pipeline.proof.rulings import Action, Ban
from pipeline.runs import events as ev
from pipeline.runs.state import Archived, Attempt, State

MAX_RETRACTIONS = 2

T = TypeVar("T")


def begin(start: ev.Started) -> State:
    root = Node(Step(id=ROOT, claim=start.problem.text), start.problem.text)
    attempt = Attempt(Dag({ROOT: root}, quoted=start.command == "verify"))
    return State(start, start.settings, (attempt,) * start.settings.samples)


def is_stale(state: State, event: ev.Event) -> bool:
    """Whether `event` is a result for a plan or a step that has since been revised."""
    if not isinstance(event, ev.SampleEvent):
        return False
    attempt = state.attempts[event.sample]
    match event:
        case ev.StepEvent():
            node = attempt.dag.nodes.get(event.step)
            return event.plan != attempt.number or node is None or node.revision != event.revision
        case ev.Stated() | ev.Assessed():
            return event.epoch != attempt.epoch
        case ev.Audited():
            return event.seal != attempt.dag.seal
    return False


def fold(state: State, event: ev.Event) -> State:
    match event:
        case ev.Configured():
            return replace(
                state,
                settings=event.settings,
                models=event.models,
                notices=event.notices,
                stopped=None,
            )
        case ev.Pinned() if state.settings.formal:
            attempts = tuple(
                replace(each, dag=replace(each.dag, environment=event.fingerprint))
                for each in state.attempts
            )
            return replace(state, environment=event, attempts=attempts)
        case ev.Replied():
            return replace(state, calls=(*state.calls, event))
        case ev.Checked():
            return replace(state, lean_seconds=state.lean_seconds + event.seconds)
        case ev.Executed():
            return replace(state, executions=(*state.executions, event))
        case ev.Stopped():
            return replace(state, stopped=event.reason)
        case ev.SampleEvent() if not is_stale(state, event):
            changed = list(state.attempts)
            changed[event.sample] = _fold_attempt(changed[event.sample], event)
            return replace(state, attempts=tuple(changed))
    return state


def _fold_attempt(attempt: Attempt, event: ev.SampleEvent) -> Attempt:
    match event:
        case ev.Advised():
            return replace(attempt, advice=event)
        case ev.Noted():
            return replace(attempt, notebook=noted(attempt.notebook, event))
        case ev.Explored():
            return replace(attempt, exploration=event)
        case ev.Drafted():
            return replace(attempt, draft=event)
        case ev.Gated():
            return replace(attempt, gated=event)
        case ev.RootStated():
            return _root_stated(attempt, event)
        case ev.Planned():
            return _planned(attempt, event)
        case ev.Stated():
            return _stated(attempt, event)
        case ev.StepEvent():
            return _step_result(attempt, attempt.dag.nodes[event.step], event)
        case ev.Ruled():
            return _ruled(attempt, event)
        case ev.Audited():
            return _audited(attempt, event)
        case ev.Assessed():
            dag = _objected(attempt.dag, event.opinion) if event.opinion else attempt.dag
            return replace(attempt, dag=dag, assessment=event)
        case ev.Finished():
            return replace(attempt, finished=event)
    return attempt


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


def _restated(node: Node, statement: Statement | None, unstated: str | None = None) -> Node:
    # The old proof stays, to be tried again; it is tied to the old lock and so counts for nothing.
    return replace(node, statement=statement, unstated=unstated, failure=None)


def _root_stated(attempt: Attempt, event: ev.RootStated) -> Attempt:
    root = event.root
    # A predicate becomes a statement only once a plan supplies the answer.
    statement = root.statement if root and root.answer_type is None else None
    dag = attempt.dag.with_node(_restated(attempt.dag.nodes[ROOT], statement, event.failure))
    return replace(attempt, dag=dag, root=root, root_failure=event.failure)


def _planned(attempt: Attempt, event: ev.Planned) -> Attempt:
    plan, old, fresh = event.plan, attempt.dag.nodes, event.number != attempt.number
    if fresh and attempt.plan is not None:
        attempt = replace(
            attempt,
            archive=(*attempt.archive, Archived(attempt.number, attempt.plan, attempt.dag)),
            lemmas=reusable_lemmas(attempt),
            bindings={},
        )
    known = attempt.lemmas if fresh else {**attempt.lemmas, **old}
    nodes: dict[str, Node] = {}
    for step in plan.ordered():
        claim = plan.closed_claim(step)
        kept = known.get(step.id) if step.id in event.kept else None
        if kept and kept.claim == claim:
            nodes[step.id] = replace(kept, step=step)
        else:
            argument = Argument(prose=step.proof) if step.proof else None
            nodes[step.id] = Node(step, claim, attempt.epoch, argument=argument)
    nodes[ROOT] = _replanned_root(attempt, event)
    dag = replace(attempt.dag, nodes=nodes)
    return replace(attempt, dag=dag, number=event.number, plan=plan, pending=None, finished=None)


def reusable_lemmas(attempt: Attempt) -> dict[str, Node]:
    """The verified steps so far, each freed from its plan's scopes."""
    dag, lemmas = attempt.dag, dict(attempt.lemmas)
    for name, label in unaudited_labels(dag).items():
        node = dag.nodes[name]
        if label is Label.VERIFIED and name != ROOT:
            step = Step(id=name, claim=node.claim, tag=node.step.tag, depends_on=dag.rests_on(node))
            lemmas[name] = replace(node, step=step)
    return lemmas


def _replanned_root(attempt: Attempt, event: ev.Planned) -> Node:
    old, conclusion = attempt.dag.nodes[ROOT], event.plan.conclusion
    step = Step(id=ROOT, claim=old.claim)
    root = Node(step, old.claim, attempt.epoch, retractions=old.retractions)
    if attempt.root is None:
        root = replace(root, unstated=attempt.root_failure)
    elif attempt.root.answer_type is None:
        root = replace(root, statement=old.statement, proof=old.proof, refutation=old.refutation)
    if conclusion is None:
        cites_all = step.model_copy(update={"depends_on": [s.id for s in event.plan.steps]})
        return replace(root, step=cites_all, stalled="The plan reaches only a partial result.")
    step = Step(id=ROOT, claim=old.claim, **conclusion.model_dump())
    return replace(root, step=step, argument=Argument(prose=conclusion.proof))


def _stated(attempt: Attempt, event: ev.Stated) -> Attempt:
    dag = attempt.dag
    for name, node in attempt.dag.nodes.items():
        if name in event.statements or name in event.failures:
            dag = dag.with_node(
                _restated(node, event.statements.get(name), event.failures.get(name))
            )
    return replace(
        attempt,
        dag=dag,
        definitions=event.definitions,
        bindings=event.bindings,
        batches=attempt.batches + 1,
    )


def _step_result(attempt: Attempt, node: Node, event: ev.StepEvent) -> Attempt:
    match event:
        case ev.Retracted():
            retractions = (*node.retractions, event.reason)
            final = event.reason if len(retractions) > MAX_RETRACTIONS else None
            node = replace(_restated(node, None, final), retractions=retractions)
            if node.id == ROOT:
                attempt = replace(attempt, root=None, root_failure=final)
        case ev.Proved():
            node = replace(node, proof=event.proof, failure=None)
        case ev.Refuted():
            node = replace(node, refutation=event.refutation)
            attempt = _ban_refuted_answer(attempt, node)
        case ev.Unproved():
            node = replace(node, failure=event.failure)
        case ev.Argued():
            node = replace(node, argument=event.argument, review=None)
        case ev.Reviewed():
            node = replace(node, argument=event.review.argument, review=event.review)
        case ev.Stalled():
            node = replace(node, stalled=event.reason)
    return replace(attempt, dag=attempt.dag.with_node(node))


def _ban_refuted_answer(attempt: Attempt, node: Node) -> Attempt:
    if not (node.statement and node.statement.answer and attempt.dag.refutation(node)):
        return attempt
    spellings = dict.fromkeys([attempt.plan and attempt.plan.answer, node.statement.answer])
    bans = [Ban(kind="answer", text=text, reason="Lean refuted it") for text in spellings if text]
    return replace(attempt, refuted_answers=(*attempt.refuted_answers, *bans))


def _ruled(attempt: Attempt, event: ev.Ruled) -> Attempt:
    ruling, dag = event.consultation.ruling, attempt.dag
    attempt = replace(attempt, consultations=(*attempt.consultations, event.consultation))
    troubled = {trouble.step for trouble in event.consultation.troubles}
    voided = dag.with_descendants([ruling.step or ROOT])
    for node in attempt.dag.nodes.values():
        again = replace(
            node, revision=attempt.epoch, argument=None, review=None, stalled=None, failure=None
        )
        if ruling.action is Action.CONTINUE and node.id in troubled:
            dag = dag.with_node(again)
        elif ruling.action is Action.TRACE_BACK and node.id in voided:
            dag = dag.with_node(replace(again, proof=None))
    pending = None if ruling.action is Action.CONTINUE else ruling
    return replace(attempt, dag=dag, pending=pending, finished=None)


def _audited(attempt: Attempt, event: ev.Audited) -> Attempt:
    if not event.failures:
        dag = replace(attempt.dag, audited=event.seal)
        return replace(attempt, dag=dag, audit=event)
    dag = replace(attempt.dag, audited=None)
    for node in attempt.dag.nodes.values():
        if node.id in event.failures:
            failure = LeanFailure(reason=f"Proof.lean failed its audit: {event.failures[node.id]}")
            dag = dag.with_node(replace(node, proof=None, refutation=None, failure=failure))
    return replace(attempt, dag=dag)


def _objected(dag: Dag, opinion: Turn) -> Dag:
    """An objection to the whole joins the debate of each step that it names, or the root's."""
    if opinion.decision == "accept":
        return dag
    for name in {f.step if f.step in dag.nodes else ROOT for f in opinion.findings} or {ROOT}:
        node = dag.nodes[name or ROOT]
        own = tuple(
            f for f in opinion.findings if (f.step if f.step in dag.nodes else ROOT) == name
        )
        earlier = node.review.debate if node.review else ()
        review = Review(
            argument=node.argument or Argument(prose=""),
            debate=(*earlier, opinion.model_copy(update={"findings": own})),
        )
        dag = dag.with_node(replace(node, review=review))
    return dag
