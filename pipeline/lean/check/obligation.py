"""What the checker is asked, and what it answers."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Status(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"
    VACUOUS = "vacuous"
    FAILED = "failed"
    REJECTED = "rejected"
    ILL_FORMED = "ill_formed"
    TIMEOUT = "timeout"


class Hypothesis(Frozen):
    """A closed statement, locked on its own, that the proof may use under `name`."""

    name: str
    statement: str


class Obligation(Frozen):
    statement: str
    context: str = ""
    """The user's own Lean, which may import and define freely."""
    definitions: str = ""
    """Lean that a model wrote, after `context`. It is screened, and may only define."""
    hypotheses: tuple[Hypothesis, ...] = ()
    helpers: str = ""
    proof: str | None = None


class Verdict(Frozen):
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


class Description(Frozen):
    """A statement as Lean read it, for someone who must judge what it means."""

    ok: bool
    messages: tuple[str, ...] = ()
    printed: str = ""
    """The statement with the types of its binders, numerals and casts."""
    definitions: dict[str, str] = {}
    """Each definition from `context` or `definitions` that it uses, at any depth, with its body."""
    imports: tuple[str, ...] = ()
    """As in `Verdict`."""
