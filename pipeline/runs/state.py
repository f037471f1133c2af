"""What a journal amounts to. `fold` builds it, one event at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.errors import InputError
from pipeline.proof.conjectures import Notebook, Standing
from pipeline.proof.dag import Dag, Node
from pipeline.proof.evidence import Binding, Definition, Root, Statement
from pipeline.proof.labels import Label, labels, verdict
from pipeline.proof.lemmas import Lemma
from pipeline.proof.plan import ROOT, Plan
from pipeline.proof.rulings import Action, Ban, Consultation, Ruling
from pipeline.runs import events
from pipeline.runs.settings import Role, Settings


@dataclass(frozen=True)
class Archived:
    number: int
    plan: Plan
    dag: Dag


@dataclass(frozen=True)
class Sample:
    """One sample's search."""

    dag: Dag
    advice: events.Advised | None = None
    notebook: Notebook = field(default_factory=Notebook)
    exploration: events.Explored | None = None
    draft: events.Drafted | None = None
    gated: events.Gated | None = None
    root: Root | None = None
    root_failure: str | None = None
    number: int = 0
    plan: Plan | None = None
    definitions: tuple[Definition, ...] = ()
    """Those of the steps. The root's are frozen in `root`."""
    bindings: Mapping[str, Binding] = field(default_factory=dict)
    batches: int = 0
    """How many batches of statements have been journalled."""
    consultations: tuple[Consultation, ...] = ()
    pending: Ruling | None = None
    """A trace-back or replan that awaits the Reasoner's new plan, or an abort."""
    archive: tuple[Archived, ...] = ()
    kept_steps: Mapping[str, Node] = field(default_factory=dict)
    """The verified steps of archived plans, parents first."""
    audit: events.Audited | None = None
    assessment: events.Assessed | None = None
    finished: events.Finished | None = None
    approvals: Mapping[str, str] = field(default_factory=dict)
    """Who approved each lock."""
    fresh_starts: int = 0
    """How often a person has asked for new tries, or changed what there is to try."""
    awaits_split: bool = False
    """Whether the written proof has changed since it was split into steps."""

    @property
    def epoch(self) -> int:
        return len(self.consultations) + self.fresh_starts

    def statement_of(self, step: str) -> Statement | None:
        """What a person reads, approves and corrects. For the root, that is without its answer."""
        if step == ROOT:
            return self.root.statement if self.root else None
        return self.dag.nodes[step].statement

    def approver(self, written: Statement | Definition | None) -> str | None:
        """The person who wrote or approved exactly this."""
        return (written.author or self.approvals.get(written.lock)) if written else None

    @property
    def label(self) -> Label:
        return verdict(self.dag, labels(self.dag))

    @property
    def answer(self) -> str | None:
        """An accepted answer. Beside a kernel proof it is the checked term, never the prose."""
        root = self.dag.nodes[ROOT]
        if not self.label.accepted:
            return None
        if self.dag.proof(root) and root.statement:
            return root.statement.answer
        return self.plan.answer if self.plan else None

    @property
    def all_definitions(self) -> tuple[Definition, ...]:
        return (*(self.root.definitions if self.root else ()), *self.definitions)

    @property
    def refuted_answers(self) -> list[Ban]:
        answers = (answer for each in self.dag.disproofs if each.stands for answer in each.answers)
        return [
            Ban(kind="answer", text=a, reason="Lean refuted it") for a in dict.fromkeys(answers)
        ]

    @property
    def bans(self) -> list[Ban]:
        falsified = [
            Ban(kind="direction", text=conjecture.claim, reason="an experiment falsified it")
            for conjecture in self.notebook.conjectures
            if self.notebook.standing(conjecture) is Standing.FALSIFIED
        ]
        ruled = [ban for each in self.consultations for ban in each.ruling.bans]
        return [
            *(self.advice.bans if self.advice else ()),
            *falsified,
            *self.refuted_answers,
            *ruled,
        ]

    @property
    def without_code(self) -> bool:
        """Whether the Meta-Strategist's latest word forbids programs."""
        if self.consultations:
            return self.consultations[-1].ruling.without_code
        return bool(self.advice and self.advice.without_code)

    def times_ruled(self, action: Action) -> int:
        return sum(each.ruling.action is action for each in self.consultations)


@dataclass(frozen=True)
class State:
    start: events.Started
    settings: Settings
    samples: tuple[Sample, ...]
    models: Mapping[Role, str] = field(default_factory=dict)
    notices: tuple[str, ...] = ()
    environment: events.Pinned | None = None
    calls: tuple[events.Replied, ...] = ()
    executions: tuple[events.Executed, ...] = ()
    lemmas: Mapping[str, Lemma] = field(default_factory=dict)
    """Shared by all steps, plans and samples."""
    acts: tuple[events.Act, ...] = ()
    lean_seconds: float = 0
    length: int = 0
    """How many events have been folded into it."""
    stopped: str | None = None
    release: str | None = None

    @property
    def is_format_1(self) -> bool:
        return self.start.is_format_1

    @property
    def is_replay(self) -> bool:
        """Whether any reply was, or is to be, taken from a recording."""
        return "replay" in self.models.values() or any(call.replayed_from for call in self.calls)

    def require_project(self, project: Path | None) -> None:
        if self.environment and self.environment.project and project is None:
            raise InputError("this run was checked in a Lake project. Name it with --project DIR.")

    def awaits_approval(self, sample: Sample) -> bool:
        """With --confirm: whether the root is stated, or can't be, and no person has seen to it."""
        if not self.settings.confirm or self.start.problem.lean:
            return False
        if sample.root:
            return not sample.approver(sample.root.statement)
        return bool(sample.root_failure) and "" not in sample.approvals

    @property
    def best_index(self) -> int:
        """The sample with the strongest label. Among equals, one that refuted the root itself."""

        def rank(index: int) -> tuple[int, bool]:
            sample = self.samples[index]
            return sample.label.weakness, not sample.dag.refutation(sample.dag.nodes[ROOT])

        return min(range(len(self.samples)), key=rank)

    @property
    def best(self) -> Sample:
        return self.samples[self.best_index]
