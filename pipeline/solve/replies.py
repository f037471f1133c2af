"""The typed replies of the three roles. Their templates in prompts/ describe each field.

A server that enforces a schema keeps its order. So the prompts' examples have that order too, and
reasons come before verdicts.
"""

import json
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from pipeline.proof.data import Data
from pipeline.proof.evidence import Decision, Execution, Finding, Turn
from pipeline.proof.plan import Conclusion, Scope, Step, StepId, Tag, Text
from pipeline.proof.rulings import Ban

# Models write the answer 70 as a number as often as in quotes.
Answer = Annotated[str, BeforeValidator(lambda v: str(v) if isinstance(v, int | float) else v)]


class Withdrawal(Data):
    experiment: str
    reason: Text


class ProgramOffer(Data):
    experiment: str | None = None
    claim: str = ""
    program: Text


class PlanReply(Data):
    sketch: str = ""
    answer: Answer | None = None
    scopes: tuple[Scope, ...] = ()
    steps: tuple[Step, ...] = ()
    conclusion: Conclusion | None = None
    prediction: ProgramOffer | None = None
    unrelated_to_tables: str = ""
    withdraw: Withdrawal | None = None


class ExperimentOffer(Data):
    quantity: Text
    program: Text
    first: Annotated[int, Field(ge=1, le=200)] = 5


class Exploration(Data):
    notes: Text
    withdraw: Withdrawal | None = None
    experiment: ExperimentOffer | None = None
    conjectures: Annotated[tuple[ProgramOffer, ...], Field(max_length=8)] = ()
    program: str | None = None
    solution: PlanReply | None = None


class ArgumentOffer(Data):
    proof: str = ""
    program: str | None = None
    obstacle: str = ""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.proof.strip() and not self.obstacle.strip():
            raise ValueError("give `proof`, or else `obstacle`")
        return self


class Response(Data):
    response: Text
    stance: Literal["defend", "mend", "concede"]
    proof: str = ""
    program: str | None = None

    @model_validator(mode="after")
    def _mends_with_a_proof(self) -> Self:
        if self.stance == "mend" and not self.proof.strip():
            raise ValueError("to mend the step, give the whole new `proof`")
        return self


class Opinion(Data):
    summary: str = ""
    findings: tuple[Finding, ...] = ()
    delivers: bool | None = None
    output_settles: bool = False
    blames: StepId | None = None
    program: str | None = None
    decision: Decision | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        """A reply that accepts and objects at once is no verdict."""
        if self.decision is None and not self.program:
            raise ValueError("give a `decision`")
        if self.decision is Decision.ACCEPT:
            if not self.delivers:
                raise ValueError("`accept` needs `delivers` to be true")
            if any(finding.severity == "critical" for finding in self.findings):
                raise ValueError("`accept` can't go with a critical finding")
        elif self.decision is not None and not self.findings:
            raise ValueError("an objection needs at least one finding that quotes its place")
        return self

    def turn(self, execution: Execution | None) -> Turn:
        return Turn(
            decision=self.decision or Decision.CHALLENGE,
            summary=self.summary,
            findings=self.findings,
            blames=self.blames,
            execution=execution,
            delivers=self.delivers,
        )


class Opening(Data):
    analysis: Text
    bans: tuple[Ban, ...] = ()
    without_code: bool = False


class BanCheck(Data):
    analysis: str = ""
    violates: bool


class Solution(Data):
    sketch: str = ""
    solution: Text
    answer: Answer | None = None
    complete: bool


class Modelling(Data):
    notes: Text
    program: str | None = None
    answer: Annotated[
        str | None,
        BeforeValidator(lambda v: json.dumps(v) if isinstance(v, dict) else v),
        WithJsonSchema({"type": "object"}),
    ] = None


class QuotedStep(Data):
    id: StepId
    claim: Text
    passages: Annotated[tuple[int, ...], Field(min_length=1)]
    tag: Tag = Tag.HARD
    depends_on: tuple[StepId, ...] = ()
    scope: str | None = None
    closes: tuple[str, ...] = ()


class QuotedConclusion(Data):
    passages: tuple[int, ...] = ()
    depends_on: tuple[StepId, ...] = ()


class Split(Data):
    sketch: str = ""
    answer: Answer | None = None
    scopes: tuple[Scope, ...] = ()
    steps: tuple[QuotedStep, ...] = ()
    conclusion: QuotedConclusion
    remarks: tuple[int, ...] = ()
