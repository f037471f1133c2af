"""Lemmas: the holes of proofs, as statements of their own. No label rests on what is kept here.

A lemma counts only as part of a step's proof, which the kernel checks whole.
"""

from dataclasses import dataclass
from typing import Literal

from pipeline.proof.data import Data
from pipeline.proof.evidence import ProofAuthor


class Origin(Data):
    """Where a lemma was needed."""

    sample: int
    plan: int
    step: str
    above: tuple[str, ...] = ()
    """The lemmas between the step and this one, outermost first."""


class LemmaProof(Data):
    proof: str
    helpers: str = ""
    uses: tuple[str, ...] = ()
    """The closed facts that it takes as hypotheses."""
    author: ProofAuthor
    absurd: bool = False
    """Whether it proves `False` from the lemma's hypotheses."""
    step: str = ""
    calls: int = 0
    """The step that it was found for, and the model calls that it cost that step."""


@dataclass(frozen=True)
class Lemma:
    name: str
    statement: str
    origins: tuple[Origin, ...] = ()
    proofs: tuple[LemmaProof, ...] = ()
    is_false: bool = False
    counterexample: str | None = None

    @property
    def status(self) -> Literal["proved", "false", "open"]:
        return "proved" if self.proofs else "false" if self.is_false else "open"
