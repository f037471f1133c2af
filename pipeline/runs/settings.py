"""The choices that shape a search. They are journalled, so that a resumed run keeps them."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    ConfigDict,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from pipeline.proof.data import Data

AGENT = "mcp"
"""What a journal calls a coding agent that plays every role of its own run."""


class Role(StrEnum):
    REASONER = "reasoner"
    VERIFIER = "verifier"
    STRATEGIST = "strategist"
    FORMALISER = "formaliser"
    PROVER = "prover"
    """It is there only if a model is named for it. Otherwise the formaliser writes the proofs."""

    @property
    def writes_lean(self) -> bool:
        return self in (Role.FORMALISER, Role.PROVER)


STANDING_ROLES: tuple[Role, ...] = tuple(role for role in Role if role is not Role.PROVER)
Requirement = Literal["verified", "conditional", "computed", "reviewed"]
CODE_BLANK = "{code}"


def _is_template(text: str) -> str:
    if text not in ("", "file") and CODE_BLANK not in text:
        raise ValueError(f"give `file`, or a prompt with {CODE_BLANK} where the Lean file goes")
    return text


class Settings(Data):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    formal: bool = False
    strategy: Literal["search", "refine", "bare"] = "search"
    samples: PositiveInt = 1
    hint: str = ""
    require: Requirement = "reviewed"
    """The weakest label that will do."""
    confirm: bool = False
    """Whether the run waits for a person to approve the root's statement."""
    opening: bool = False
    """Whether the Meta-Strategist analyses the problem before the Reasoner starts."""
    review_prose: bool = False
    """Whether the Verifier also reads the prose of steps that the kernel accepted."""
    code: bool = True
    max_steps: PositiveInt = 20
    max_replans: NonNegativeInt = 3
    max_trace_backs: NonNegativeInt = 5
    max_continues: NonNegativeInt = 3
    debate_rounds: PositiveInt = 5
    explore_rounds: PositiveInt = 4
    statement_rounds: PositiveInt = 3
    repair_rounds: NonNegativeInt = 3
    """For a `hard-verify` step and the root. Other steps get at most one."""
    proof_calls: PositiveInt = 24
    """For the Lean proof of one step, with all its lemmas."""
    max_depth: NonNegativeInt = 3
    """Of lemmas under a step that a model is asked to prove."""
    prover_samples: PositiveInt = 4
    prover_template: Annotated[str, AfterValidator(_is_template)] = ""
    engine_seconds: NonNegativeFloat = 10
    """For a `hard-verify` step and the root. An easy step gets half, a computation nine times."""
    lean_seconds: PositiveFloat = 120
    program_seconds: PositiveFloat = 600
    refine_passes: PositiveInt = 5
    refine_rounds: PositiveInt = 10
    gate_rounds: PositiveInt = 10
    seed: int | None = None
    keep_prompts: bool = False
    """Whether the journal holds each prompt beside its reply."""
    strategist: bool = True
    """For ablations, as are the rest. Without it, any trouble leads to a new plan."""
    memory: bool = True
    conjectures: bool = True
    holes: bool = True
    lemma_search: bool = True
