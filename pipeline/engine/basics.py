"""Vacuity by the plain portfolio. It looks for no instances and no lemmas."""

from pipeline.lean.checker import Checker
from pipeline.lean.obligation import Obligation, Status


def vacuous(checker: Checker, obligation: Obligation, seconds: float) -> bool:
    proof = "by intros; exfalso; first | omega | grind"
    trial = obligation.model_copy(update={"proof": proof, "hypotheses": ()})
    return checker.check(trial, seconds).status is Status.PROVED


def instance(checker: Checker, obligation: Obligation, seconds: float) -> str | None:
    return None


def nearest(checker: Checker, name: str, count: int = 5) -> list[str]:
    return []
