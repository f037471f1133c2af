"""What a bench's trials add up to, and whether a difference is more than noise."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from statistics import mean, stdev

from pipeline.evaluate.bench import Trial
from pipeline.proof.data import Data
from pipeline.proof.labels import Label
from pipeline.runs.usage import total_cost

SIGNIFICANCE = 0.05
SHUFFLES = 10_000


class Summary(Data):
    configuration: str
    accuracy: float | None
    """The share of right ones among the trials that are right or wrong."""
    spread: float | None
    """The standard deviation of the accuracy between seeds."""
    right: int
    wrong: int
    disputed: int
    unscored: int
    steps_verified: float | None
    roots_verified: float | None
    gate_score: float | None
    calls: int
    tokens: int
    cost: float | None
    seconds: float


class Difference(Data):
    configuration: str
    against: str
    difference: float
    problems: int
    p_value: float
    within_noise: bool


class BenchReport(Data):
    configurations: tuple[Summary, ...]
    differences: tuple[Difference, ...]
    disputes: tuple[Trial, ...]
    trials: tuple[Trial, ...]


def summarise(trials: Sequence[Trial]) -> BenchReport:
    """Each configuration is compared with the first."""
    names = list(dict.fromkeys(trial.configuration for trial in trials))
    groups = {name: [t for t in trials if t.configuration == name] for name in names}
    differences = (_difference(groups[name], groups[names[0]]) for name in names[1:])
    return BenchReport(
        configurations=tuple(_summary(name, group) for name, group in groups.items()),
        differences=tuple(filter(None, differences)),
        disputes=tuple(trial for trial in trials if trial.grade == "disputed"),
        trials=tuple(trials),
    )


def average(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(mean(known), 4) if known else None


def _accuracies(trials: Iterable[Trial], by: str) -> dict[object, float]:
    marks: dict[object, list[bool]] = defaultdict(list)
    for trial in trials:
        if trial.grade in ("right", "wrong"):
            marks[getattr(trial, by)].append(trial.grade == "right")
    return {key: sum(found) / len(found) for key, found in marks.items()}


def _summary(name: str, trials: Sequence[Trial]) -> Summary:
    by_seed = list(_accuracies(trials, "seed").values())
    ran, steps = [t for t in trials if t.label], sum(t.steps for t in trials)
    grades = [trial.grade for trial in trials]
    return Summary(
        configuration=name,
        accuracy=average(_accuracies(trials, "configuration").values()),
        spread=round(stdev(by_seed), 4) if len(by_seed) > 1 else None,
        right=grades.count("right"),
        wrong=grades.count("wrong"),
        disputed=grades.count("disputed"),
        unscored=grades.count("unscored"),
        steps_verified=round(sum(t.steps_verified for t in trials) / steps, 4) if steps else None,
        roots_verified=average(trial.label is Label.VERIFIED for trial in ran),
        gate_score=average(trial.gate_score for trial in trials),
        calls=sum(trial.calls for trial in trials),
        tokens=sum(trial.tokens for trial in trials),
        cost=total_cost(trial.cost for trial in ran),
        seconds=round(sum(trial.seconds for trial in trials), 1),
    )


def _difference(trials: Sequence[Trial], others: Sequence[Trial]) -> Difference | None:
    """A paired sign-flip test. The unit is the problem, since its seeds are not independent."""
    ours, theirs = _accuracies(trials, "problem"), _accuracies(others, "problem")
    gaps = [ours[problem] - theirs[problem] for problem in ours if problem in theirs]
    if not gaps:
        return None
    telling, chance = [gap for gap in gaps if gap], random.Random(0)
    flips: list[Sequence[int]]
    if 2 ** len(telling) <= SHUFFLES:
        flips = list(product((1, -1), repeat=len(telling)))
    else:
        flips = [
            [1] * len(telling),
            *(chance.choices((1, -1), k=len(telling)) for _ in range(SHUFFLES)),
        ]
    totals = (
        abs(sum(sign * gap for sign, gap in zip(flip, telling, strict=True))) for flip in flips
    )
    p_value = sum(total >= abs(sum(gaps)) - 1e-9 for total in totals) / len(flips)
    return Difference(
        configuration=trials[0].configuration,
        against=others[0].configuration,
        difference=round(mean(gaps), 4),
        problems=len(gaps),
        p_value=round(p_value, 4),
        within_noise=p_value >= SIGNIFICANCE,
    )
