"""What the checker is asked, and what it answers."""

import hashlib
from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

from pydantic import Field

from pipeline.proof.data import Data

LINT_WARNING = "statement: warning:"


class Status(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"
    VACUOUS = "vacuous"
    FAILED = "failed"
    REJECTED = "rejected"
    ILL_FORMED = "ill_formed"
    TIMEOUT = "timeout"

    @property
    def has_proof(self) -> bool:
        """Whether the kernel accepted a proof, of the statement or of its negation."""
        return self in (Status.PROVED, Status.REFUTED, Status.VACUOUS)


class Hypothesis(Data):
    """A closed statement, locked on its own, that the proof may use under `name`."""

    name: str
    statement: str


class Obligation(Data):
    statement: str
    context: str = ""
    """The user's own Lean, which may import and define freely."""
    definitions: str = ""
    """Lean that a model wrote, after `context`. It is screened, and may only define."""
    hypotheses: tuple[Hypothesis, ...] = ()
    helpers: str = ""
    proof: str | None = None

    def with_proof(self, proof: str | None, helpers: str = "") -> "Obligation":
        return self.model_copy(update={"proof": proof, "helpers": helpers})

    @property
    def claim_only(self) -> "Obligation":
        """All that decides what it means."""
        return Obligation(
            statement=self.statement,
            context=self.context,
            definitions=self.definitions,
            hypotheses=self.hypotheses,
        )

    @property
    def negated(self) -> "Obligation":
        """The bare negation: a refutation may use no other step."""
        statement = f"¬ ({self.statement}\n)"
        return self.model_copy(update={"statement": statement, "hypotheses": ()})


class Lint(Data):
    """A place where a statement may not mean what it seems to."""

    message: str
    fatal: bool = False
    """No faithful translation has this fault. The other lints are doubts."""
    mild: bool = False
    """A doubt that many honest statements raise, such as `x / y` over a field."""
    condition: str | None = None
    """A closed statement whose proof would clear the doubt."""


def warnings_of(lints: Iterable[Lint]) -> list[str]:
    """The lints that a verdict gives among its messages."""
    return [f"{LINT_WARNING} {lint.message}" for lint in lints if not lint.mild]


class Diagnostic(Data):
    """One message of Lean's. Lines count from 1, and columns from 0 in characters."""

    severity: Literal["error", "warning", "info"]
    line: int = 1
    column: int = 0
    text: str
    part: str = "proof"
    """The field that the position is in. `proof` is whichever field had the proof."""
    end_line: int | None = Field(default=None, exclude=True)
    end_column: int | None = Field(default=None, exclude=True)


class OpenGoal(Data):
    """What is left to prove at a `sorry`."""

    line: int
    column: int
    goal: str
    statement: str | None
    """The goal, closed over its context. There is none if it mentions the value of another hole."""
    part: str = "proof"


class Verdict(Data):
    status: Status
    axioms: tuple[str, ...] = ()
    messages: tuple[str, ...] = ()
    """Lean's errors and warnings, with their positions and the goals left."""
    used: tuple[str, ...] = ()
    """The names of the hypotheses that the accepted proof term uses."""
    proof: str | None = None
    helpers: str = ""
    witness: str | None = None
    technique: str | None = None
    """The engine technique that found `proof`, if one did."""
    imports: tuple[str, ...] = ()
    """The modules that the obligation was read under, which a Lean file of it must import."""
    seconds: float = 0.0
    doubts: tuple[str, ...] = ()
    """Sentences on why the statement may not say what was meant."""
    interrupted: bool = False
    """Whether Lean crashed or gave no verdict, so that asking again may give one."""
    from_false: bool = False
    """Whether the accepted proof plainly derives `False` from the statement's hypotheses."""
    idle_sorry: bool = False
    """Whether a helper that the accepted proof does without has `sorry` in it."""
    open_scopes: tuple[str, ...] = ()
    """The namespaces and sections that the accepted helpers leave open, innermost first."""
    diagnostics: tuple[Diagnostic, ...] = ()
    """`messages`, placed in the text that was sent. A session and a batch fill these in."""
    holes: tuple[OpenGoal, ...] = ()
    """One for each `sorry`, in order. They are filled in with `diagnostics`."""
    answers: dict[str, str] = {}
    """The value that a file gives each definition that its problem leaves as `sorry`."""


def term_hash(canonical: str) -> str:
    """The hash of what Checker/Statement/Canonical.lean gives for a statement."""
    return hashlib.sha256(canonical.encode()).hexdigest()


class Description(Data):
    """A statement as Lean read it, for someone who must judge what it means."""

    ok: bool
    messages: tuple[str, ...] = ()
    printed: str = ""
    """The statement with the types of its binders, numerals and implicit carriers."""
    term: str = ""
    """A hash of the elaborated statement and of the definitions under it."""
    definitions: dict[str, str] = {}
    """Each definition from `context` or `definitions` that it uses, at any depth, with its body."""
    imports: tuple[str, ...] = ()
    """As in `Verdict`."""
