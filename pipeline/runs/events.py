"""The lines of a journal. A released format is only ever extended with optional fields."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue, TypeAdapter

from pipeline.proof.conjectures import Conjecture, Experiment, Observation, Prediction
from pipeline.proof.data import Data
from pipeline.proof.evidence import (
    Argument,
    Binding,
    Definition,
    Execution,
    KernelProof,
    LeanFailure,
    Review,
    Root,
    Statement,
    Turn,
)
from pipeline.proof.lemmas import LemmaProof, Origin
from pipeline.proof.plan import Plan
from pipeline.proof.problem import LeanBlock, Problem
from pipeline.proof.rulings import Ban, Consultation
from pipeline.runs.settings import Role, Settings

FORMAT = 2


class Started(Data):
    event: Literal["started"] = "started"
    format: int = FORMAT
    id: str
    command: Literal["solve", "verify", "explore", "arena", "fill"] = "solve"
    problem: Problem
    solution: str | None = None
    """The proof that `verify` was given."""
    gate: str | None = None
    """The spec that `--gate` was given, as JSON."""
    settings: Settings
    replays_format: int | None = None
    """The format of the recording that this run replays, whose ways it keeps."""

    @property
    def is_format_1(self) -> bool:
        """Whether the run keeps the ways that proof/format1.py describes."""
        return 1 in (self.format, self.replays_format)


class BlockRead(Data):
    """Lean took the problem's Lean block apart."""

    event: Literal["block_read"] = "block_read"
    block: LeanBlock


class Configured(Data):
    """A run was started or resumed with these settings and models."""

    event: Literal["configured"] = "configured"
    settings: Settings
    models: dict[Role, str]
    """Each role's model name, or its kind of back end. Never a command, path or address."""
    notices: tuple[str, ...] = ()
    release: str | None = None
    """The version of prove that did so."""


class Pinned(Data):
    event: Literal["pinned"] = "pinned"
    fingerprint: str
    lean_version: str
    imports: tuple[str, ...]
    project: bool
    offers: dict[str, str] = {}
    """What the formaliser is told that the library has."""


class CallKey(Data):
    sample: int
    plan: int
    step: str
    role: Role
    purpose: str
    attempt: tuple[int, ...]

    @property
    def task(self) -> str:
        words = self.purpose.split("_")
        return " ".join(words if self.step in ("", words[-1]) else [*words, self.step])


class Usage(Data):
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    estimated: bool = False
    seconds: float = 0
    cost: float | None = None


Fault = Literal["timeout", "truncated", "overflow", "absent"]


class Replied(Data):
    event: Literal["replied"] = "replied"
    key: CallKey
    subject: str
    model: str
    text: str
    fault: Fault | None = None
    usage: Usage = Usage()
    replayed_from: str | None = None
    """The model that first gave this reply, if this run replays it."""
    prompt: str | None = None
    timeout: float | None = None
    """The seconds that the model was allowed."""
    effort: str | None = None


EngineTry = Literal["attempt", "long_attempt", "hole_attempt"]
Task = Literal["check", "against_false", "vacuous", "instance"] | EngineTry


class Checked(Data):
    """What Lean or the engine said about the obligation with the hash `subject`."""

    event: Literal["checked"] = "checked"
    task: Task
    subject: str
    environment: str
    result: JsonValue
    seconds: float = 0
    limits: tuple[float, int] | None = None
    """The seconds and the megabytes that it was allowed."""


class LemmaRaised(Data):
    event: Literal["lemma_raised"] = "lemma_raised"
    name: str
    statement: str
    origin: Origin


class LemmaProved(Data):
    event: Literal["lemma_proved"] = "lemma_proved"
    name: str
    proof: LemmaProof


class LemmaRefuted(Data):
    """It says nothing against the step that needed it."""

    event: Literal["lemma_refuted"] = "lemma_refuted"
    name: str
    counterexample: str | None = None


class Executed(Data):
    event: Literal["executed"] = "executed"
    subject: str
    execution: Execution


class Stopped(Data):
    """Why the command ended before the search did. Resuming clears it."""

    event: Literal["stopped"] = "stopped"
    reason: str


class SampleEvent(Data):
    sample: int = 0


class Advised(SampleEvent):
    event: Literal["advised"] = "advised"
    analysis: str
    bans: tuple[Ban, ...] = ()
    without_code: bool = False


class Noted(SampleEvent):
    """Additions to the notebook of an exploration."""

    event: Literal["noted"] = "noted"
    experiments: tuple[Experiment, ...] = ()
    observations: tuple[Observation, ...] = ()
    conjectures: tuple[Conjecture, ...] = ()
    predictions: tuple[Prediction, ...] = ()
    withdrawals: tuple[tuple[str, str], ...] = ()


class Explored(SampleEvent):
    event: Literal["explored"] = "explored"
    notes: str
    solution: Plan | None = None


class Drafted(SampleEvent):
    """The whole solution that the `refine` strategy ended with."""

    event: Literal["drafted"] = "drafted"
    plan: Plan
    review: Review | None


class Gated(SampleEvent):
    """The gate's decision on the latest answer to a modelling problem."""

    event: Literal["gated"] = "gated"
    answer: str
    report: dict[str, JsonValue]
    lean: str


class RootStated(SampleEvent):
    event: Literal["root_stated"] = "root_stated"
    root: Root | None
    failure: str | None = None


class Planned(SampleEvent):
    event: Literal["planned"] = "planned"
    number: int
    """A new number archives the plan before; the same number amends it after a trace-back."""
    plan: Plan
    kept: tuple[str, ...] = ()
    """The steps that bring their evidence with them."""


class Stated(SampleEvent):
    """One batch of statements, with the definitions and scopes that they were read in."""

    event: Literal["stated"] = "stated"
    epoch: int
    definitions: tuple[Definition, ...] = ()
    bindings: dict[str, Binding] = {}
    statements: dict[str, Statement] = {}
    failures: dict[str, str] = {}


class StepEvent(SampleEvent):
    """A result for one step. It is dropped if its plan or step has since been revised."""

    plan: int
    step: str
    revision: int


class Retracted(StepEvent):
    event: Literal["retracted"] = "retracted"
    reason: str
    overturns: bool = False
    """Whether a judge found that the step's refutation indicts only its translation."""


class Proved(StepEvent):
    event: Literal["proved"] = "proved"
    proof: KernelProof


class Refuted(StepEvent):
    event: Literal["refuted"] = "refuted"
    refutation: KernelProof
    at_fault: Literal["claim", "split"] | None = "claim"
    """None while no judge has spoken. The refutation stands meanwhile."""
    analysis: str = ""


class Unproved(StepEvent):
    event: Literal["unproved"] = "unproved"
    failure: LeanFailure


class Argued(StepEvent):
    event: Literal["argued"] = "argued"
    argument: Argument


class Reviewed(StepEvent):
    event: Literal["reviewed"] = "reviewed"
    review: Review


class Stalled(StepEvent):
    event: Literal["stalled"] = "stalled"
    reason: str


class Ruled(SampleEvent):
    event: Literal["ruled"] = "ruled"
    consultation: Consultation


class Audited(SampleEvent):
    event: Literal["audited"] = "audited"
    seal: str
    failures: dict[str, str] = {}
    imports: tuple[str, ...] = ()
    """The imports that Proof.lean passed with: none, if it can do without."""
    libraries: dict[str, str] = {}
    """A hash of the sources of each of our libraries and packs among them."""


class Assessed(SampleEvent):
    """The Verifier's last review, of the solution as a whole."""

    event: Literal["assessed"] = "assessed"
    epoch: int
    opinion: Turn | None
    silence: str = ""
    """Why there is no opinion."""
    unrecorded: bool = False
    """Whether a lenient replay had no reply to give."""


class Act(SampleEvent):
    """Something that a person did."""

    author: str


class Approved(Act):
    event: Literal["approved"] = "approved"
    lock: str
    """Of a statement or a definition. Empty for leave to go on with no statement of the root."""


class Corrected(Act):
    """The root and the definitions as they now stand, and each statement that this changes."""

    event: Literal["corrected"] = "corrected"
    root: Root | None
    definitions: tuple[Definition, ...]
    statements: dict[str, Statement | None]
    """None for one that is to be stated again."""


class Hinted(Act):
    event: Literal["hinted"] = "hinted"
    text: str
    role: Role | None = None
    """None for every role but the Verifier."""
    step: str | None = None


class Retried(Act):
    event: Literal["retried"] = "retried"
    steps: tuple[str, ...]


class Rewritten(Act):
    """The written proof that `verify` was given, as its author has mended it."""

    event: Literal["rewritten"] = "rewritten"
    solution: str


class Finished(SampleEvent):
    event: Literal["finished"] = "finished"
    reason: str = ""
    """Why the search gave up, if it did."""


Event = (
    Started
    | BlockRead
    | Configured
    | Pinned
    | Replied
    | Checked
    | LemmaRaised
    | LemmaProved
    | LemmaRefuted
    | Executed
    | Stopped
    | Advised
    | Noted
    | Explored
    | Drafted
    | Gated
    | RootStated
    | Planned
    | Stated
    | Retracted
    | Proved
    | Refuted
    | Unproved
    | Argued
    | Reviewed
    | Stalled
    | Ruled
    | Audited
    | Assessed
    | Approved
    | Corrected
    | Hinted
    | Retried
    | Rewritten
    | Finished
)
EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="event")])
