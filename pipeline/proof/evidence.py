"""What is known about a step. Labels are derived from this, and never stored."""

from collections.abc import Collection
from enum import StrEnum
from typing import Literal

from pipeline.proof import format1
from pipeline.proof.data import Data, digest
from pipeline.proof.plan import Text

ProofAuthor = Literal["engine", "model", "user"]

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
    constants: tuple[str, ...] = ()
    """What Lean says that it declares."""
    author: str | None = None
    """The person who wrote it, if no model did."""

    @property
    def is_vouched_for(self) -> bool:
        """Whether a statement may use it."""
        return bool(self.reading or self.author)

    @property
    def lock(self) -> str:
        """What an approval is tied to."""
        return digest(self.name, self.lean)

    def declares_any(self, constants: Collection[str]) -> bool:
        if not self.constants:
            return format1.declares(self.name, constants)
        return any(name in constants for name in self.constants)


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
    term: str = ""
    """The checker's hash of the elaborated statement and of the definitions under it."""
    doubts: tuple[str, ...] = ()
    """Where it seemed to differ from its claim. The comparing call passed it even so."""
    imports: tuple[str, ...] = ()
    words: dict[str, str] = {}
    """The source of each word of our library that it uses, and that Mathlib lacks."""
    author: str | None = None
    """The person who put it in the place of a model's."""
    overruled: str = ""
    """Their reason why its warnings are harmless."""

    @property
    def all_definitions(self) -> list[str]:
        """What a reader must be shown beside it."""
        return [*self.words.values(), *self.definitions.values()]

    @property
    def lock(self) -> str:
        """What proofs and refutations are tied to."""
        if not self.term:
            return format1.lock(self.text, self.printed, self.definitions)
        return digest(self.term, self.answer)


class Root(Data):
    """The problem in Lean. With an `answer_type`, its body is a predicate of `answer`."""

    statement: Statement
    answer_type: str | None = None
    definitions: tuple[Definition, ...] = ()
    added_conditions: tuple[str, ...] = ()
    """Nondegeneracy conditions that the problem does not state."""
    instance: str | None = None
    """Values that satisfy the hypotheses."""
    needs_instance: bool = False
    """Whether it determines its answer only if its hypotheses can be met."""
    key: str = ""
    """The formaliser's key to its variables."""

    @property
    def closed_statement(self) -> Statement | None:
        """What there is to prove. A predicate becomes that only once a plan supplies the answer."""
        return self.statement if self.answer_type is None else None


class KernelProof(Data):
    """A proof that the kernel accepted: of a statement, or of its negation."""

    lock: str
    environment: str
    proof: str
    helpers: str = ""
    uses: dict[str, str] = {}
    """The lock of each parent that the proof uses."""
    axioms: tuple[str, ...] = ()
    author: ProofAuthor
    technique: str | None = None
    witness: str | None = None
    imports: tuple[str, ...] = ()


Culprit = Literal["claim", "translation", "split"]
"""What a counterexample indicts: the claim, its Lean, or how it was cut from an author's text."""


class Disproof(Data):
    """A refutation, kept for the whole run whatever becomes of its sample, plan and statement."""

    sample: int
    plan: int
    step: str
    claim: str
    answers: tuple[str, ...]
    """For the root of a "find" problem: the spellings of the answer that is refuted."""
    statement: Statement
    definitions: tuple[Definition, ...]
    proof: KernelProof
    at_fault: Culprit | None
    """None until a judge has spoken."""
    analysis: str = ""
    overturned_by: str | None = None
    """The person who corrected the translation, if it was not a judge that blamed it."""

    @property
    def stands(self) -> bool:
        return self.at_fault != "translation"


class LeanFailure(Data):
    """Why Lean did not accept a step, with the last proof that was tried."""

    reason: str
    proof: str = ""
    helpers: str = ""
    messages: tuple[str, ...] = ()
    exhausted: bool = False
    """Whether a try reached a limit or crashed, so that a resumed run should look again."""
    vacuous: bool = False
    """Whether a proof showed that the statement's hypotheses contradict each other."""
    final: bool = False
    """Whether the step's whole budget was on offer, not just its usual rounds."""


class Execution(Data):
    """A program that the pipeline itself ran."""

    program: str
    output: str
    ok: bool


class Argument(Data):
    prose: str
    execution: Execution | None = None


class Finding(Data):
    step: str | None = None
    quote: Text
    explanation: Text
    severity: Literal["critical", "gap"]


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
    delivers: bool | None = None
    """Whether the argument sets out to show all of the claim, and nothing easier."""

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
