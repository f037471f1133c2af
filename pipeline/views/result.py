"""result.json: what a run established, for programs. The other views start from it too."""

from typing import Literal

from pydantic import JsonValue

from pipeline.proof.conjectures import Case, Counterexample, Standing
from pipeline.proof.dag import Dag, Node
from pipeline.proof.data import Data
from pipeline.proof.evidence import Culprit, Disproof, ProofAuthor
from pipeline.proof.labels import Label, labels
from pipeline.proof.plan import ROOT, Tag
from pipeline.proof.rulings import trouble_with
from pipeline.runs.lemmas import lemmas_under
from pipeline.runs.settings import AGENT, Role
from pipeline.runs.state import Sample, State
from pipeline.runs.usage import RunUsage, usage_of
from pipeline.views import wording


class LemmaResult(Data):
    name: str
    statement: str
    depth: int
    status: Literal["proved", "false", "open"]
    proved_by: ProofAuthor | None
    counterexample: str | None

    @property
    def outcome(self) -> str:
        if self.proved_by:
            return f"proved by {'the engine' if self.proved_by == 'engine' else 'a model'}"
        return f"false at {self.counterexample}" if self.counterexample else self.status


class StepResult(Data):
    id: str
    claim: str
    tag: Tag
    label: Label
    depends_on: tuple[str, ...]
    statement: str | None
    axioms: tuple[str, ...]
    reason: str
    """Why it has this label, in words."""
    back_translation: str | None
    warnings: tuple[str, ...]
    proved_by: ProofAuthor | None
    waits_on: tuple[str, ...]
    """For a `conditional` step: the steps that Lean has yet to prove."""
    counterexample: str | None
    prose: Literal["accepted", "objected", "unreviewed"]
    gap_filled: bool
    """Whether Lean proved a claim whose written argument has a gap."""
    lines: tuple[int, ...]
    printed: str | None = None
    """`statement` as Lean prints its term."""
    doubts: tuple[str, ...] = ()
    written_by: str | None = None
    approved_by: str | None = None
    """The person, if any, who wrote its statement, and who approved it."""
    lemmas: tuple[LemmaResult, ...] = ()
    """Those in its proof or, until it has one, all that were tried. They have no labels."""


class RefutationResult(Data):
    step: str
    plan: int
    sample: int
    claim: str
    statement: str
    counterexample: str | None
    at_fault: Culprit | None
    stands: bool
    reason: str


class ObservationResult(Data):
    experiment: str
    case: Case
    value: JsonValue
    withdrawn: bool


class ConjectureResult(Data):
    id: str
    experiment: str
    claim: str
    status: Standing
    counterexample: Counterexample | None


class ProposedRoot(Data):
    statement: str | None = None
    """As it is edited. None if the formaliser could not state it, and then `failure` says why."""
    printed: str = ""
    answer_type: str | None = None
    definitions: tuple[str, ...] = ()
    back_translation: str | None = None
    key: str = ""
    doubts: tuple[str, ...] = ()
    failure: str | None = None


class Result(Data):
    label: Label
    answer: str | None
    steps: tuple[StepResult, ...]
    usage: RunUsage
    root: StepResult
    verdict: str
    trusted: tuple[str, ...]
    """What a reader must still take on trust."""
    first_failure: str | None
    """The id of the earliest step that is itself at fault."""
    finished: bool
    reason: str | None
    """Why the run stopped or gave up."""
    replay: bool
    notices: tuple[str, ...]
    observations: tuple[ObservationResult, ...]
    conjectures: tuple[ConjectureResult, ...]
    gate: dict[str, JsonValue] | None
    """With --gate: what `prove gate` reports on the last answer."""
    claim_holds: bool | None = None
    """Whether the kernel proved the problem or refuted it, whatever the argument is worth."""
    refutations: tuple[RefutationResult, ...] = ()
    """Every refutation of the run, from any plan or sample, standing or not."""
    awaiting_approval: ProposedRoot | None = None
    """With --confirm, while the run waits for a person."""
    self_judged: bool = False
    """Whether the agent that wrote the solution also gave the judges' replies."""


def result_of(state: State) -> Result:
    sample = state.best
    dag, notebook = sample.dag, sample.notebook
    found = labels(dag)
    steps = {name: _step(state, dag, node, found) for name, node in dag.nodes.items()}
    finished = state.stopped is None and sample.finished is not None
    falls_short = not sample.label.meets(Label(state.settings.require))
    gave_up = sample.finished.reason if sample.finished and falls_short else None
    judging = (call for call in state.calls if call.key.role in (Role.VERIFIER, Role.STRATEGIST))
    self_judged = any(AGENT in (call.model, call.replayed_from) for call in judging)
    return Result(
        label=sample.label,
        answer=sample.answer,
        steps=tuple(step for step in steps.values() if step.id != ROOT),
        usage=usage_of(state),
        root=steps[ROOT],
        verdict=wording.verdict(sample, finished) + wording.SELF_JUDGED * self_judged,
        self_judged=self_judged,
        awaiting_approval=_proposed_root(state),
        trusted=tuple(wording.trusted(sample)),
        first_failure=_first_failure(sample),
        finished=finished,
        claim_holds=wording.claim_holds(dag),
        refutations=tuple(map(_refutation, dag.disproofs)),
        gate=sample.gated.report if sample.gated else None,
        reason=state.stopped or gave_up or _silence(sample) or None,
        replay=state.is_replay,
        notices=(*wording.provenance(state), *state.notices),
        observations=tuple(
            ObservationResult(**dict(row), withdrawn=row.experiment in dict(notebook.withdrawals))
            for row in notebook.observations
        ),
        conjectures=tuple(
            ConjectureResult(
                id=conjecture.id,
                experiment=conjecture.experiment,
                claim=conjecture.claim,
                status=notebook.standing(conjecture),
                counterexample=notebook.counterexample(conjecture),
            )
            for conjecture in notebook.conjectures
        ),
    )


def _proposed_root(state: State) -> ProposedRoot | None:
    if not state.awaits_approval(state.best):
        return None
    if (root := state.best.root) is None:
        return ProposedRoot(failure=state.best.root_failure)
    statement = root.statement
    added = (f"It adds a condition: {condition}" for condition in root.added_conditions)
    return ProposedRoot(
        statement=statement.body,
        printed=statement.printed,
        answer_type=root.answer_type,
        definitions=tuple(statement.all_definitions),
        back_translation=statement.reading,
        key=root.key,
        doubts=(*statement.warnings, *statement.doubts, *added),
    )


def _silence(sample: Sample) -> str:
    silent = sample.assessment and sample.dag.awaits_assessment and not sample.label.accepted
    return sample.assessment.silence if sample.assessment and silent else ""


def _refutation(disproof: Disproof) -> RefutationResult:
    return RefutationResult(
        step=disproof.step,
        plan=disproof.plan,
        sample=disproof.sample,
        claim=disproof.claim,
        statement=disproof.statement.printed,
        counterexample=disproof.proof.witness,
        at_fault=disproof.at_fault,
        stands=disproof.stands,
        reason=wording.on_refutation(disproof),
    )


def _first_failure(sample: Sample) -> str | None:
    if sample.label.accepted:
        return None
    failing = [node for node in sample.dag.nodes.values() if trouble_with(sample.dag, node)]
    first = min(failing, key=lambda n: (n.id == ROOT, n.step.lines[:1]), default=None)
    return first.id if first else None


def _step(state: State, dag: Dag, node: Node, found: dict[str, Label]) -> StepResult:
    proof, refutation, statement = dag.proof(node), dag.refutation(node), node.statement
    evidence, review, label = refutation or proof, node.review, found[node.id]
    disproof, written = dag.disproof(node), state.best.statement_of(node.id)
    return StepResult(
        id=node.id,
        claim=node.claim,
        tag=node.step.tag,
        label=label,
        depends_on=node.step.depends_on,
        statement=statement.text if statement else None,
        axioms=evidence.axioms if evidence else (),
        reason=wording.reason(dag, node, found, state.settings.formal),
        back_translation=statement.reading if statement else None,
        warnings=statement.warnings if statement else (),
        proved_by=proof.author if proof else None,
        waits_on=tuple(n.id for n in dag.assumed(node)) if label is Label.CONDITIONAL else (),
        counterexample=disproof.proof.witness if disproof else None,
        prose="unreviewed" if review is None else "accepted" if review.accepted else "objected",
        gap_filled=label.accepted and wording.gap_filled(dag, node),
        lines=node.step.lines,
        printed=statement.printed if statement else None,
        doubts=statement.doubts if statement else (),
        written_by=written.author if written else None,
        approved_by=state.best.approver(written),
        lemmas=tuple(
            LemmaResult(
                name=lemma.name,
                statement=lemma.statement,
                depth=len(origin.above) + 1,
                status=lemma.status,
                proved_by=lemma.proofs[0].author if lemma.proofs else None,
                counterexample=lemma.counterexample,
            )
            for lemma, origin in lemmas_under(state, state.best_index, node.id)
            if proof is None or lemma.name in proof.helpers
        ),
    )
