"""The memory of an exploration: experiments, observations, and conjectures kept as programs.

A conjecture's status is derived from its predictions and the table. It is evidence for the
Reasoner, and never a label of proof.
"""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import JsonValue

from pipeline.proof.data import Data

UNSEEN_CASES = 3
"""How many cases a conjecture must predict before they are observed, to be certified."""

Case = tuple[int, ...]


class Experiment(Data):
    """A brute-force program that defines `observe(*case)` and `cases()`, cheapest first."""

    id: str
    quantity: str
    program: str


class Observation(Data):
    experiment: str
    case: Case
    value: JsonValue


class Conjecture(Data):
    """A program that defines `predict(*case)`, with a sentence that says what it claims."""

    id: str
    experiment: str
    claim: str
    program: str


class Prediction(Data):
    conjecture: str
    case: Case
    value: JsonValue = None
    error: str | None = None
    unseen: bool = False
    """Whether it was recorded before any experiment had observed its case."""


class Counterexample(Data):
    case: Case
    predicted: JsonValue
    observed: JsonValue


class Standing(StrEnum):
    PROPOSED = "proposed"
    CERTIFIED = "certified"
    FALSIFIED = "falsified"


@dataclass(frozen=True)
class Notebook:
    experiments: tuple[Experiment, ...] = ()
    observations: tuple[Observation, ...] = ()
    conjectures: tuple[Conjecture, ...] = ()
    predictions: tuple[Prediction, ...] = ()
    withdrawals: tuple[tuple[str, str], ...] = ()
    """Each withdrawn experiment, with the reason. Its rows stay, and count for nothing."""

    @property
    def standing_experiments(self) -> list[Experiment]:
        return [e for e in self.experiments if e.id not in dict(self.withdrawals)]

    @property
    def standing_ids(self) -> list[str]:
        return [experiment.id for experiment in self.standing_experiments]

    @property
    def next_experiment_id(self) -> str:
        return f"E{len(self.experiments) + 1}"

    def table(self, experiment: str) -> dict[Case, JsonValue]:
        if experiment in dict(self.withdrawals):
            return {}
        return {o.case: o.value for o in self.observations if o.experiment == experiment}

    def predicted(self, conjecture: Conjecture) -> dict[Case, Prediction]:
        return {p.case: p for p in self.predictions if p.conjecture == conjecture.id}

    def counterexample(self, conjecture: Conjecture) -> Counterexample | None:
        predicted = self.predicted(conjecture)
        for case, observed in self.table(conjecture.experiment).items():
            prediction = predicted.get(case)
            if prediction and prediction.error is None and prediction.value != observed:
                return Counterexample(case=case, predicted=prediction.value, observed=observed)
        return None

    def standing(self, conjecture: Conjecture) -> Standing:
        if self.counterexample(conjecture):
            return Standing.FALSIFIED
        predicted = self.predicted(conjecture)
        replayed = [predicted.get(case) for case in self.table(conjecture.experiment)]
        right = [p for p in replayed if p and p.error is None]
        if len(right) == len(replayed) and sum(p.unseen for p in right) >= UNSEEN_CASES:
            return Standing.CERTIFIED
        return Standing.PROPOSED
