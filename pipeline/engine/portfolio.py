"""General tactics, tried one after another within one time budget."""

from pipeline.lean.checker import Checker
from pipeline.lean.obligation import Obligation, Status, Verdict

_TACTICS = ("omega", "decide", "simp_all", "grind", "decide +kernel")


def attempt(checker: Checker, obligation: Obligation, seconds: float) -> Verdict:
    """The checker's verdict on the first proof that it accepts, or `failed`."""
    spent = 0.0
    for position, tactic in enumerate(_TACTICS):
        proof = f"by {tactic}" if tactic.startswith("decide") else f"by intros; {tactic}"
        share = (seconds - spent) / min(2, len(_TACTICS) - position)
        verdict = checker.check(obligation.model_copy(update={"proof": proof}), timeout=share)
        spent += verdict.seconds
        if verdict.status is Status.PROVED:
            return verdict.model_copy(update={"technique": tactic, "seconds": spent})
        if verdict.status is Status.ILL_FORMED:
            return verdict.model_copy(update={"proof": None})
        if spent >= seconds:
            break
    return Verdict(status=Status.FAILED, messages=("the engine found no proof",), seconds=spent)
