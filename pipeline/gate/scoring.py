"""Scores an answer against a panel of references. Matching or beating one scores 1 or more."""

from collections.abc import Mapping
from fractions import Fraction
from statistics import mean

from pipeline.gate.decision import Decision, Feasibility, Outcome
from pipeline.gate.spec import Metric, Spec
from pipeline.proof.data import Data


class MetricScore(Data):
    name: str
    value: float
    score: float | None
    """The mean of one vote for each feasible reference; absent with nothing to compare with."""
    gain: float | None
    """1 plus the share of the baseline's gap to the panel that the answer closes."""


class GateReport(Data):
    ok: bool
    status: Feasibility
    score: float | None
    """0 for an infeasible answer, and absent for an incomplete one."""
    gain: float | None
    constraints: tuple[Outcome, ...]
    metrics: tuple[MetricScore, ...]
    references: dict[str, Feasibility]
    """Only the feasible ones vote."""
    obligations: int


def score(
    spec: Spec, answer: Decision, references: Mapping[str, Decision], baseline: Decision | None
) -> GateReport:
    ok = answer.status is Feasibility.FEASIBLE
    panel = [each for each in references.values() if each.status is Feasibility.FEASIBLE]
    usable = baseline if baseline and baseline.status is Feasibility.FEASIBLE else None
    metrics = [_metric(metric, answer, panel, usable) for metric in spec.metric if ok]
    scores = [each.score for each in metrics if each.score is not None]
    gains = [each.gain for each in metrics if each.gain is not None]
    unscored = None if answer.status is Feasibility.INCOMPLETE else float(ok)
    return GateReport(
        ok=ok,
        status=answer.status,
        score=mean(scores) if scores else unscored,
        gain=mean(gains) if gains else None,
        constraints=answer.constraints,
        metrics=tuple(metrics),
        references={name: each.status for name, each in references.items()}
        | ({"(baseline)": baseline.status} if baseline else {}),
        obligations=sum(each.obligations for each in answer.constraints),
    )


def _metric(
    metric: Metric, answer: Decision, panel: list[Decision], baseline: Decision | None
) -> MetricScore:
    value = Fraction(answer.values[metric.name])
    others = [Fraction(each.values[metric.name]) for each in panel]
    others = others or ([] if metric.target is None else [metric.target])
    gain = None
    if baseline and others:
        start = Fraction(baseline.values[metric.name])
        gap = mean(_improvement(metric, other, start, other) for other in others)
        closed = mean(_improvement(metric, value, start, other) for other in others)
        gain = _float(1 + closed / gap) if gap > 0 else None
    votes = [_vote(metric, value, other) for other in others]
    average = float(mean(votes)) if votes else None
    return MetricScore(name=metric.name, value=_float(value), score=average, gain=gain)


def _vote(metric: Metric, value: Fraction, reference: Fraction) -> Fraction:
    """1 plus the improvement as a share of the reference, from 0 to 2."""
    better = _improvement(metric, value, reference, reference)
    if metric.kind == "exact_value":
        return Fraction(better >= 0)
    return min(max(1 + better / (abs(reference) or 1), Fraction(0)), Fraction(2))


def _improvement(metric: Metric, new: Fraction, old: Fraction, reference: Fraction) -> Fraction:
    target = reference if metric.target is None else metric.target
    match metric.kind:
        case "higher_is_better":
            return new - old
        case "lower_is_better":
            return old - new
        case "target_value":
            return abs(old - target) - abs(new - target)
    return Fraction((new == target) - (old == target))


def _float(value: Fraction) -> float:
    return float(min(max(value, Fraction(-1e308)), Fraction(1e308)))
