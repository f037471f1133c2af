"""What is known about a step. Labels are derived from this, and never stored."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from pipeline.proof.data import Data, digest
from pipeline.proof.plan import Text

PERMITTED_AXIOMS = frozenset({"propext", "Classical.choice", "Quot.sound"})


class Definition(Data):
    """A Lean definition that a model wrote, shared by the statements that use it."""

    name: str
    meaning: str
    lean: str
    reading: str | None = None
    """Its blind back-translation. Until that has passed, no statement may use it."""
    tabulates: str | None = None
    """The experiment whose table it must reproduce."""


def declares(definition: Definition, constants: Iterable[str]) -> bool:
    return any(f".{name}".endswith(f".{definition.name}") for name in constants)


class Binding(Data):
    """A scope in Lean."""

    variables: str = ""
    assumption: str = ""


class Statement(Data):
    """A Lean statement that passed the faithfulness checks, or that the user gave."""

    text: str
    body: str = ""
    """What the model wrote, before its scopes or its answer were put in."""
    printed: str = ""
    definitions: dict[str, str] = {}
    """The body of each definition that it uses, as Lean prints it."""
    reading: str | None = None
    """Its blind back-translation; absent from a statement that the user gave."""
    warnings: tuple[str, ...] = ()
    answer: str | None = None
    """For the root of a "find" problem: the answer, printed from the checked term."""

    @property
    def lock(self) -> str:
        return digest(self.text, self.printed, self.definitions)


class Root(Data):
    """The problem in Lean. With an `answer_type`, its body is a predicate of `answer`."""

    statement: Statement
    answer_type: str | None = None
    definitions: tuple[Definition, ...] = ()
    added_conditions: tuple[str, ...] = ()
    """Nondegeneracy conditions that the problem does not state."""
    instance: str | None = None
    """Values that satisfy the hypotheses of a geometry problem."""


class KernelProof(Data):
    """A proof that the kernel accepted: of a statement, or of its negation."""

    lock: str
    environment: str
    proof: str
    helpers: str = ""
    uses: dict[str, str] = {}
    """The lock of each parent that the proof uses."""
    axioms: tuple[str, ...] = ()
    author: Literal["engine", "model", "user"]
    technique: str | None = None
    witness: str | None = None


class LeanFailure(Data):
    """Why Lean did not accept a step, with the last proof that was tried."""

    reason: str
    proof: str = ""
    helpers: str = ""
    messages: tuple[str, ...] = ()


class Execution(Data):
    """A program that the pipeline itself ran."""

    program: str
    output: str
    ok: bool


class Argument(Data):
    prose: str
    execution: Execution | None = None


class Finding(Data):
    quote: Text
    severity: Literal["critical", "gap"]
    explanation: Text
    step: str | None = None


class Decision(StrEnum):
    ACCEPT = "accept"
    CHALLENGE = "challenge"
    BLAME = "blame"
    REPLAN = "replan"


class Turn(Data):
    """One round of a debate: the Verifier's opinion, and the Reasoner's response to it."""

    decision: Decision
    summary: str = ""
    findings: tuple[Finding, ...] = ()
    blames: str | None = None
    execution: Execution | None = None
    response: str | None = None
    mended: bool = False

    @property
    def critical(self) -> bool:
        return any(finding.severity == "critical" for finding in self.findings)

    @property
    def objection(self) -> str:
        quoted = [f"“{finding.quote}”: {finding.explanation}" for finding in self.findings]
        return " ".join([self.summary, *quoted]).strip()


class Review(Data):
    """The debate on `argument`, which is the text as last mended."""

    argument: Argument
    debate: tuple[Turn, ...]
    output_settles: bool = False

    @property
    def accepted(self) -> bool:
        return self.debate[-1].decision is Decision.ACCEPT
