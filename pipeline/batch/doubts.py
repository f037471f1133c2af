"""Why an obligation's statement may not say what was meant, as far as can be told with no model."""

import contextlib
from functools import partial

from pipeline.formal.stating.claims import differences
from pipeline.formal.stating.doubts import VACUITY_SECONDS, uncleared
from pipeline.lean.check.checker import FROM_FALSE, Checker
from pipeline.lean.check.obligation import Obligation, Status, Verdict, warnings_of
from pipeline.lean.check.statement import Unreadable, lints, outline

_VACUOUS = "the hypotheses contradict each other"


def with_lints(checker: Checker, obligation: Obligation, verdict: Verdict) -> Verdict:
    """The engine's `verdict`, with the warnings and doubts that a checked proof's would have."""
    found = lints(checker, obligation)
    doubts = uncleared(found, obligation, partial(_attempt, checker))
    doubts += [_VACUOUS] if verdict.status is Status.VACUOUS else []
    update = {"messages": (*verdict.messages, *warnings_of(found)), "doubts": tuple(doubts)}
    return verdict.model_copy(update=update)


def doubts_on_claim(
    checker: Checker, obligation: Obligation, verdict: Verdict, claim: str, timeout: float | None
) -> tuple[str, ...]:
    """A line that gives its claim asks for all the checks, the slower ones too."""
    doubts = list(verdict.doubts)
    if obligation.proof is not None:
        doubts = uncleared(lints(checker, obligation), obligation, partial(_attempt, checker))
        doubts += _contradictions(checker, obligation, verdict, timeout)
    with contextlib.suppress(Unreadable):
        doubts += differences(claim, outline(checker, obligation))
    return tuple(doubts)


def _contradictions(
    checker: Checker, obligation: Obligation, verdict: Verdict, timeout: float | None
) -> list[str]:
    from pipeline.engine import vacuous

    proved = verdict.status is Status.PROVED
    if proved and (verdict.from_false or checker.proves_false(obligation, timeout)):
        return [FROM_FALSE]
    return [_VACUOUS] if vacuous(checker, obligation, VACUITY_SECONDS) else []


def _attempt(checker: Checker, obligation: Obligation, seconds: float) -> Verdict:
    # Most batches never need the engine, which takes a second to import.
    from pipeline.engine import attempt

    return attempt(checker, obligation, seconds)
