"""What the proving loop is given, what it remembers, and what it comes to."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pipeline.formal.proving.submission import Submission
from pipeline.lean.check.obligation import Obligation, Verdict
from pipeline.proof.evidence import LeanFailure
from pipeline.proof.lemmas import Origin
from pipeline.proof.plan import Tag

# The kernel redoes a computation case by case, and no proof by a model would be quicker.
ENGINE_TIME = {Tag.EASY: 0.5, Tag.HARD: 1, Tag.COMPUTE: 9}
"""In units of `engine_seconds`. A hole gets the time of an easy step."""


@dataclass(frozen=True)
class Assignment:
    """One statement to prove: a step, the root or a lemma."""

    name: str
    about: tuple[object, ...]
    """What a reply to it is a reply to."""
    obligation: Obligation
    check: Callable[[Submission], Verdict]
    origin: Origin
    """That of the lemmas which its proof may need."""
    rounds: int
    calls: int
    """The most model calls that it may take, with those of its lemmas."""
    revision: int = 0
    prose: str = ""
    needed_by: str = ""
    """For a lemma: the proof that has it as a hole."""
    draft: Submission | None = None
    """A proof of the user's, to be mended before any is asked for."""
    queries: tuple[str, ...] = ()
    """For a lemma: the searches that came with the proof that has it as a hole."""


@dataclass
class Memory:
    """What one round hands to the next."""

    notes: list[str] = field(default_factory=list)
    failure: LeanFailure | None = None
    goal: Obligation | None = None
    """The first hole that the last proof left open."""
    queries: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Pursuit:
    """How an assignment ended: with one of a proof, a disproof and a failure."""

    calls: int
    proof: Submission | None = None
    disproof: Submission | None = None
    failure: LeanFailure | None = None
