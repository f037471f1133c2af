"""The choices that shape a search. They are journalled, so that a resumed run keeps them."""

from enum import StrEnum
from typing import Literal

from pydantic import ConfigDict, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from pipeline.proof.data import Data

AGENT = "mcp"
"""What a journal calls a coding agent that plays every role of its own run."""


class Role(StrEnum):
    REASONER = "reasoner"
    VERIFIER = "verifier"
    STRATEGIST = "strategist"
    FORMALISER = "formaliser"


class Settings(Data):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    formal: bool = False
    strategy: Literal["search", "refine", "bare"] = "search"
    samples: PositiveInt = 1
    hint: str = ""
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
    """For ablations, as are the next two. Without it, any trouble leads to a new plan."""
    memory: bool = True
    conjectures: bool = True
