"""The typed replies of the formal side. Their templates in prompts/ describe each field."""

from typing import Annotated, Literal

from pydantic import AfterValidator, StringConstraints

from pipeline.formal.source import tidy
from pipeline.proof.data import Data
from pipeline.proof.evidence import Culprit
from pipeline.proof.plan import StepId, Text

Lean = Annotated[str, AfterValidator(tidy)]


class DefinitionOffer(Data):
    name: Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^ \n]+$")]
    meaning: Text
    lean: Lean
    tabulates: str | None = None


class RootOffer(Data):
    notes: str = ""
    definitions: tuple[DefinitionOffer, ...] = ()
    answer_type: Lean | None = None
    statement: Lean | None = None
    intended: str = ""
    geometry: bool = False
    added_conditions: tuple[str, ...] = ()


class ScopeOffer(Data):
    id: str
    variables: Lean = ""
    assumption: Lean = ""


class StatementOffer(Data):
    id: StepId
    lean: Lean | None = None
    intended: str = ""
    obstacle: str = ""


class PlanOffer(Data):
    notes: str = ""
    definitions: tuple[DefinitionOffer, ...] = ()
    scopes: tuple[ScopeOffer, ...] = ()
    statements: tuple[StatementOffer, ...] = ()
    answer: Lean | None = None
    tabulates: dict[str, str] = {}


class ProofOffer(Data):
    notes: str = ""
    helpers: Lean = ""
    proof: Lean | None = None
    disproof: Lean | None = None
    search: tuple[str, ...] = ()
    lacks: str = ""


class Reading(Data):
    id: str
    says: Text


class Readings(Data):
    readings: tuple[Reading, ...]


class Comparison(Data):
    id: str
    analysis: str = ""
    verdict: Literal["faithful", "weaker", "different"]


class Comparisons(Data):
    comparisons: tuple[Comparison, ...]
    geometry: bool = False


class Blame(Data):
    analysis: str = ""
    at_fault: Culprit
